package cases

inline fun clamp(n: Int, limit: Int = 5 + n): Int {
    if (n > limit) return limit // expect: boundary missed [> -> >=]; negate caught [> -> <=]
    return n - 1 // expect: arithmetic caught [- -> +]
}

inline fun nested(n: Int, block: (Int) -> Int): Int = block(clamp(n, 9)) * 2

inline fun <reified T> countOf(items: List<Any>): Int = items.count { it is T } + 1 // expect: arithmetic caught [+ -> -]

inline fun deferred(n: Int, crossinline block: () -> Int): () -> Int = { block() + n } // expect: arithmetic caught [+ -> -]

inline fun positive(n: Int): Boolean = n > 0

inline fun audit(n: Int) {
    println(n)
}

fun nearby(n: Int): Int = clamp(n, 3) + 2

// Tests have the only copies of the functions below.
inline fun halved(n: Int): Int = n / 2 // expect: arithmetic caught [/ -> *]

inline fun shifted(n: Int, by: Int): Int = n + by // expect: arithmetic missed [+ -> -]

inline fun tripled(n: Int): Int = n * 3 // expect: arithmetic caught [* -> /]

inline fun unreached(n: Int): Int = n * 5 // expect: arithmetic uncovered [* -> /]

inline fun isLong(text: String): Boolean = text.length > 3 // expect: boundary missed [> -> >=]; negate caught [> -> <=]

inline fun postponed(n: Int, crossinline block: () -> Int): () -> Int = { block() - n } // expect: arithmetic caught [- -> +]
