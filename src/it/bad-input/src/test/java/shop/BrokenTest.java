package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BrokenTest {
    @Test
    void isWrong() {
        assertEquals(6, Till.sum(2, 3));
    }
}
