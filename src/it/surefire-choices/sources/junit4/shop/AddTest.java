package shop;

import org.junit.Test;
import org.junit.experimental.categories.Category;

public class AddTest {
    @Test
    public void sums() {
        Log.test(this);
    }

    @Test
    public void adds() {
        Log.test(this);
    }

    @Test
    @Category(VerySlow.class)
    public void slowly() {
        Log.test(this);
    }

    public static class InnerTest {
        @Test
        public void inside() {
            Log.test(this);
        }
    }
}
