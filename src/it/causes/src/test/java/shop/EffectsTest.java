package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class EffectsTest {
    private final Effects effects = new Effects();

    @Test
    void field() {
        assertEquals(12, effects.charge(12));
    }

    @Test
    void list() {
        assertEquals("tea", effects.sell("tea"));
    }

    @Test
    void callback() {
        assertEquals("tea", effects.ship("tea", item -> {}));
    }
}
