package shop;

import org.testng.annotations.Test;

public class MulTests {
    @Test
    public void multiplies() {
        Log.test(this);
    }
}
