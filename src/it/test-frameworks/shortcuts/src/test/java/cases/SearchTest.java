package cases;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class SearchTest {
    @Test
    public void rootOfNine() {
        assertEquals(3, Search.root(9));
    }

    @Test
    public void rootOfFifty() {
        assertEquals(7, Search.root(50));
    }

    @Test
    public void oneDigit() {
        assertEquals(1, Search.digits(7));
    }

    @Test
    public void threeDigits() {
        assertEquals(3, Search.digits(700));
    }
}
