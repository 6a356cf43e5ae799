package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class CartTest {
    @Test
    void hasPitsJvmArguments() {
        assertEquals("corner shop", System.getProperty("shop.name"));
        assertEquals(10, Integer.getInteger("shop.limit"));
    }

    @Test
    void addsUp() {
        assertEquals(6, Cart.total(2, 3));
        assertEquals(4, Coupon.Half.of(8));
        assertThrows(IllegalArgumentException.class, () -> Cart.check(0));
    }
}
