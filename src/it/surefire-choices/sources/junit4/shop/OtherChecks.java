package shop;

import org.junit.Test;

public class OtherChecks {
    @Test
    public void checks() {
        Log.test(this);
    }
}
