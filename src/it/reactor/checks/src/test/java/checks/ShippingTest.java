package checks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import shop.Till;

class ShippingTest {
    @Test
    void isFreeForALargeOrder() {
        assertEquals(0, Till.shipping(70));
    }
}
