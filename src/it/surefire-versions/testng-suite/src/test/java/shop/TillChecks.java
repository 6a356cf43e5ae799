package shop;

import static org.testng.Assert.assertEquals;

import org.testng.annotations.Test;

public class TillChecks {
    @Test
    public void sums() {
        assertEquals(Till.sum(2, 3), 5);
    }

    @Test(groups = "slow")
    public void sumsSlowly() {
        assertEquals(Till.slowSum(2, 3), 5);
    }
}
