package shop;

import org.junit.Test;
import org.junit.experimental.categories.Category;

public class FlakyChecks {
    private static int runs;

    @Test
    @Category(Slow.class)
    public void passesTheSecondTime() {
        Log.test(this);
        assert runs++ > 0;
    }
}
