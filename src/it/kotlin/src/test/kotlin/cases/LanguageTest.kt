package cases

import kotlin.coroutines.Continuation
import kotlin.coroutines.EmptyCoroutineContext
import kotlin.coroutines.startCoroutine
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

private val six = tripled(2)

class LanguageTest {
    private val menu = Menu(1)

    @Test
    fun `a default is worked out`() = assertEquals(6, menu.tip)

    @Test
    fun `texts differ`() = assertEquals(1, menu.differs("a", "b"))

    @Test
    fun `lambdas run inside the library's functions`() {
        assertEquals(96, menu.library(listOf(6), null))
        assertEquals(listOf(4, 2), menu.lambdas(listOf(1, 3)))
    }

    @Test
    fun `finally runs on the way out`() {
        val items = mutableListOf<Int>()
        menu.closing(items, 3)
        assertEquals(listOf(2), items)
    }

    @Test
    fun `inline functions run as copies`() {
        assertEquals(3, nearby(2))
        assertEquals(2, Caller().run(2))
        assertEquals(-16, Caller().run(-5))
    }

    @Test
    fun `inline functions are copied into tests`() {
        assertEquals(4, halved(8))
        assertEquals(8, shifted(8, 0))
        assertEquals(true, isLong("kitchen"))
        assertEquals(5, postponed(2) { 7 }())
    }

    @Test
    fun `a copy runs in a test's initialiser`() = assertEquals(6, six)

    fun neverCalled(n: Int) = unreached(n)

    @Test
    fun `suspend functions run`() {
        assertEquals(30, finish { both(4) })
        assertEquals(6, Till.total)
        assertEquals(3, finish { later(2)(4) })
    }

    private fun finish(block: suspend () -> Int): Int {
        var answer = 0
        block.startCoroutine(Continuation(EmptyCoroutineContext) { answer = it.getOrThrow() })
        return answer
    }
}
