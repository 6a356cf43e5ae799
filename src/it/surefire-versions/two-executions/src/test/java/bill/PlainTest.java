package bill;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PlainTest {
    @Test
    void sums() {
        assertEquals(null, System.getProperty("currency"));
        assertEquals(shop.Till.sum(2, 3), Bill.plain(2, 3));
    }
}
