package shop;

import org.testng.annotations.Test;

public class SubTest {
    @Test
    public void subtracts() {
        Log.test(this);
    }

    @Test(groups = "slow")
    public void slowly() {
        Log.test(this);
    }
}
