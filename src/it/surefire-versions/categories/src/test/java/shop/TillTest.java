package shop;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.junit.experimental.categories.Category;

public class TillTest {
    public interface Slow {}

    public interface VerySlow extends Slow {}

    @Test
    public void sums() {
        assertEquals(5, Till.sum(2, 3));
    }

    @Test
    @Category(VerySlow.class)
    public void sumsSlowly() {
        assertEquals(5, Till.slowSum(2, 3));
    }
}
