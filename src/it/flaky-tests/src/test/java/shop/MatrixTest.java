package shop;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class MatrixTest {
    private static boolean busy;

    @Test
    void aCatchesAndLeavesAMess() {
        busy = true;
        assertTrue(Rules.solid(10));
        busy = false;
    }

    @Test
    void bTripsOverTheMess() {
        assertTrue(Rules.solid(11));
        assertFalse(busy);
    }

    @Test
    void cCatches() {
        assertTrue(Rules.solid(10));
    }
}
