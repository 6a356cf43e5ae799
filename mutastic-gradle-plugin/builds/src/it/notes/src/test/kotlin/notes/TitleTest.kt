package notes

import kotlin.test.Test
import kotlin.test.assertTrue

class TitleTest {
    @Test
    fun aHundredLettersAreLong() {
        assertTrue(isLong(100))
    }

    @Test
    fun sixtyLinesFillAPage() {
        assertTrue(Pages.isFull(60))
    }
}
