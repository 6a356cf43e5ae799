package shop;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

public class SubTest {
    @Test
    public void subtracts() {
        Log.test(this);
    }

    @Test
    @Tag("slow")
    public void slowly() {
        Log.test(this);
    }
}
