package cases

import java.io.StringReader

enum class Size(val cents: Int) { SMALL(1), LARGE(2) }

@JvmInline
value class Cents(val amount: Int) { // expect: quiet
    fun doubled(): Int = amount * 2
}

sealed interface Course
data object Starter : Course // expect: quiet
class Main(val grams: Int) : Course // expect: quiet

data class Table(val seats: Int, val name: String?) { // expect: quiet
    override fun toString(): String = "table " + (seats + 1)
}

interface Priced {
    fun price(extra: Int = 3): Int = extra + 1
}

class Wrapped(inner: Priced) : Priced by inner // expect: quiet

object Till {
    var total: Int = 0 // expect: quiet
    const val LIMIT = 9
    @JvmStatic fun twice(n: Int): Int = n * 2
}

class Menu @JvmOverloads constructor(val base: Int, var tip: Int = base + 5) { // expect: arithmetic caught [+ -> -]
    lateinit var chef: String // expect: quiet
    val cached: Int by lazy { base - 1 }
    val open: Boolean get() = base > 0
    var guarded: Int = 0
        set(value) { field = value + 1 }

    companion object {
        var made: Int = 0 // expect: quiet
        private val secret = listOf(1)
        @JvmStatic fun of(n: Int): Menu = Menu(n + secret.size)
    }

    @JvmOverloads
    fun price(n: Int, extra: Int = n * 2, loud: Boolean = false): Int = if (loud) n else n + extra

    fun chefLength(): Int = chef.length

    fun forced(text: String?): Int = text!!.length

    fun platform(): String = System.getProperty("java.version")

    fun cast(value: Any?): String = value as String

    fun elvis(text: String?): Int = text?.length ?: 7

    fun same(a: String, b: String): Boolean = a == b

    fun differs(a: String?, b: String): Int {
        if (a != b) return 1 // expect: negate caught [!= -> ==]
        if (a == null) return 2
        return 3
    }

    fun ints(a: Int, b: Int): Int {
        if (a == b) return 1
        if (a != 0) return 2
        if (a < b && b <= 10) return 3
        return -a
    }

    fun bySize(size: Size): Int = when (size) { // expect: quiet
        Size.SMALL -> 10
        Size.LARGE -> 20
    }

    fun byName(name: String): Int = when (name) { // expect: quiet
        "soup" -> 1
        "stew" -> 2
        "pie" -> 3
        else -> 0
    }

    fun byCourse(course: Course): Int = when (course) { // expect: quiet
        Starter -> 1
        is Main -> course.grams
    }

    fun loops(n: Int, items: List<Int>, array: IntArray, text: String, range: IntRange): Int {
        var sum = 0
        for (i in sum until n) { // expect: quiet
            sum += i
        }
        for (i in sum..n) { // expect: quiet
            sum += i
        }
        for (i in n downTo sum step 2) { // expect: quiet
            sum += i
        }
        for (item in items) { // expect: quiet
            sum += item
        }
        for (item in array) sum += item
        for (c in text) { // expect: quiet
            sum++
        }
        for (i in range) { // expect: quiet
            sum += i
        }
        for ((i, item) in items.withIndex()) { // expect: quiet
            sum += i * item
        }
        for (i in 0 until n - 1) {
            if (i > 3) continue
            sum += i
        }
        while (sum > 100) {
            sum -= 7
        }
        return sum
    }

    fun library(items: List<Int>, text: String?): Int {
        val big = items.filter { it > 2 }.map { it * 3 } // expect: boundary missed [> -> >=]; negate caught [> -> <=]; arithmetic missed [* -> /]
        val length = text?.let { it.length + 1 } ?: 0
        require(length < 50) { "too long" } // expect: boundary missed [< -> <=]; negate caught [< -> >=]
        repeat(2) { Till.total += it }
        return StringReader("a").use { it.read() - big.size }
    }

    fun lambdas(items: List<Int>): List<Int> {
        val add = { n: Int -> n + base }
        return items.sortedBy { it % 3 }.asSequence().map(add).toList() // expect: arithmetic caught [% -> *]
    }

    fun closing(items: MutableList<Int>, n: Int): Int {
        try {
            if (n > 0) return 1
        } finally {
            items.add(n - 1) // expect: arithmetic caught [- -> +]
        }
        return 2
    }

    fun checks(text: String?, items: List<Int>, size: Size?, far: Long): Int {
        var sum = 0
        if (text.isNullOrEmpty()) sum = 1 // expect: negate uncovered [text -> !text]
        if (items.isNotEmpty()) sum = 2 // expect: negate uncovered [items -> !items]
        for (i in sum.toLong() until far) { // expect: quiet
            sum += chef.length
        }
        for (i in items.indices.reversed()) { // expect: quiet
            sum += when (size) {
                Size.SMALL -> i
                else -> 4
            }
        }
        return sum
    }

    fun calls(items: MutableList<Int>) {
        items.clear() // expect: call uncovered [items.clear() -> ]
        println(items)
    }
}
