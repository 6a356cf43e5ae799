package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class DeliveryTest {
    @Test
    void smallOrdersPay() {
        assertEquals(5, new Delivery(50).fee(10));
    }

    @Test
    void bigOrdersAreFree() {
        assertEquals(0, new Delivery(50).fee(90));
    }

    @Test
    void halves() {
        assertEquals(3, new Delivery(50).halvings(8));
    }

    @Test
    void keepsItsLimit() {
        assertEquals(50, new Delivery(50).getFreeFrom());
    }
}
