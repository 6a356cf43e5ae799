package cases;

import junit.framework.TestCase;

public class LimitTest extends TestCase {
    private final int limit = Limit.of(4);

    public void testIsPositive() {
        assertTrue(limit > 0);
    }
}
