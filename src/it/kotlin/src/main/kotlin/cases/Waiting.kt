package cases

import kotlin.coroutines.resume
import kotlin.coroutines.suspendCoroutine

suspend fun fetch(n: Int): Int = suspendCoroutine { it.resume(n + 1) }

suspend fun note(n: Int) { // expect: quiet
    Till.total = fetch(n)
}

suspend fun tail(n: Int): Int = fetch(n - 1)

suspend fun both(n: Int): Int { // expect: quiet
    val first = fetch(n)
    if (first > 3) { // expect: boundary missed [> -> >=]; negate caught [> -> <=]
        note(first)
    }
    return first * fetch(first) // expect: arithmetic caught [* -> /]
}

suspend fun large(n: Int): Boolean = fetch(n) > 5

fun later(n: Int): suspend (Int) -> Int = { m ->
    val got = fetch(m)
    got - n // expect: arithmetic caught [- -> +]
}

fun counted(n: Int): Sequence<Int> = sequence {
    yield(n + 1)
}
