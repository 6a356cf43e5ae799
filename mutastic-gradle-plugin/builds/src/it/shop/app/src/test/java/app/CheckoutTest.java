package app;

import static org.junit.Assert.*;

public class CheckoutTest {
    @org.junit.Test
    public void asksOnlyAboveTheLimit() {
        assertFalse(Checkout.asksForId(500));
    }

    @org.junit.Test
    public void fiftyShipsFree() {
        assertTrue(shop.Cart.shipsFree(50));
    }
}
