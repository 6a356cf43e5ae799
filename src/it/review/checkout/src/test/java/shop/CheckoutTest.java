package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CheckoutTest {
    @Test
    void addsShippingAndTakesOffTheCoupon() {
        assertEquals(15, Checkout.due(10));
        assertEquals(90, Checkout.due(100));
    }
}
