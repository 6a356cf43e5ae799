package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TillTest {
    @Test
    void sums() {
        assertEquals(5, Till.sum(2, 3));
    }
}
