package shop;

import org.junit.jupiter.api.Test;

public class MulTests {
    @Test
    public void multiplies() {
        Log.test(this);
    }
}
