package shop;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

public class FlakyChecks {
    private static int runs;

    @Test
    @Tag("slow")
    public void passesTheSecondTime() {
        Log.test(this);
        assert runs++ > 0;
    }
}
