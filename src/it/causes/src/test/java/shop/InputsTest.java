package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class InputsTest {
    private final Inputs inputs = new Inputs();

    @Test
    void farFromTheEdge() {
        assertTrue(inputs.shipsFree(80));
        assertFalse(inputs.shipsFree(20));
    }

    @Test
    void noFee() {
        assertEquals(30, inputs.withFee(30, 0));
    }

    @Test
    void cleanCode() {
        assertEquals("A7", inputs.code("A7"));
    }

    @Test
    void validCount() {
        assertEquals(2, inputs.reserve(2));
    }
}
