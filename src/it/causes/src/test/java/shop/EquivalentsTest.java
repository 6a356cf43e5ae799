package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class EquivalentsTest {
    private final Equivalents sums = new Equivalents();

    @Test
    void parity() {
        assertTrue(sums.isEven(5, 3));
        assertFalse(sums.isEven(5, 2));
    }

    @Test
    void sign() {
        assertEquals(9, sums.square(3));
    }

    @Test
    void shortcut() {
        assertEquals(0, sums.cost(7, 0));
        assertEquals(0, sums.cost(7, -1));
        assertEquals(14, sums.cost(7, 2));
    }
}
