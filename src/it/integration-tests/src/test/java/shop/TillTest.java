package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TillTest {
    private static boolean hasFailed;

    @Test
    void sums() {
        assertEquals(5, Till.sum(2, 3));
    }

    @Test
    void failsOnlyOnce() {
        boolean again = hasFailed;
        hasFailed = Till.forgiven(2, 3) != 5;
        assertEquals(again, hasFailed);
    }

    @Test
    void alwaysFails() {
        assertEquals(1, 2);
    }
}
