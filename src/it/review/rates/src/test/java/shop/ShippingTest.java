package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ShippingTest {
    @Test
    void aSmallOrderPays() {
        assertEquals(5, Shipping.fee(10));
    }
}
