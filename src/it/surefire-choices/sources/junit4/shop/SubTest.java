package shop;

import org.junit.Test;
import org.junit.experimental.categories.Category;

public class SubTest {
    @Test
    public void subtracts() {
        Log.test(this);
    }

    @Test
    @Category(Slow.class)
    public void slowly() {
        Log.test(this);
    }
}
