package bill;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class EuroTest {
    @Test
    void sums() {
        assertEquals("EUR", System.getProperty("currency"));
        assertEquals("euro", new java.io.File("").getAbsoluteFile().getName());
        assertEquals(5, Bill.euro(2, 3));
    }
}
