package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TillSlowTest {
    @Test
    void sums() {
        assertEquals(5, Till.slowSum(2, 3));
    }
}
