package shop;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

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
    @Tag("slow")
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
