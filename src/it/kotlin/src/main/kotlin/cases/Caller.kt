package cases

class Caller {
    fun run(n: Int): Int {
        val a = nested(n) { it + 4 }
        val b = clamp(n)
        audit(b)
        if (positive(a)) return countOf<String>(listOf("a", 1))
        return deferred(a) { b * 2 }()
    }

    suspend fun waiting(n: Int): Int = withDelivery(n) { fetch(n) }
}
