package shop;

import org.junit.jupiter.api.Test;

/** With the runner among the dependencies, Surefire looks only for JUnit 4 tests. */
public class IgnoredTest {
    @Test
    public void multiplies() {
        Log.test(this);
    }
}
