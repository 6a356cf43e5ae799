package bill;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class LegacyTest {
    @Test
    public void sums() {
        assertEquals(5, Bill.legacy(2, 3));
    }
}
