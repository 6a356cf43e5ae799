package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ShippingTest {
    @Test
    void largeOrdersShipFree() {
        assertEquals(0, Shipping.cost(80));
    }
}
