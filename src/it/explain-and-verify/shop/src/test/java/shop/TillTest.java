package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TillTest {
    @Test
    void shipsFreeFromTheLimit() {
        assertEquals(0, Till.shipping(2, 50));
    }
}
