package shop;

import org.junit.Test;

public class MulTests {
    @Test
    public void multiplies() {
        Log.test(this);
    }
}
