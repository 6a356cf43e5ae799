package shop;

import org.junit.jupiter.api.Test;
import org.junit.platform.runner.JUnitPlatform;
import org.junit.runner.RunWith;

@RunWith(JUnitPlatform.class)
public class WithRunnerTest {
    @Test
    public void multiplies() {
        Log.test(this);
    }
}
