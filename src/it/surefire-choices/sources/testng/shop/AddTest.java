package shop;

import org.testng.annotations.Test;

public class AddTest {
    @Test
    public void sums() {
        Log.test(this);
    }

    @Test
    public void adds() {
        Log.test(this);
    }

    @Test(groups = "slow")
    public void slowly() {
        Log.test(this);
    }
}
