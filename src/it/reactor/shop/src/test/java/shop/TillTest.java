package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TillTest {
    @Test
    void chargesForASmallOrder() {
        assertEquals((int) Integer.getInteger("shipping", 5), Till.shipping(10));
    }
}
