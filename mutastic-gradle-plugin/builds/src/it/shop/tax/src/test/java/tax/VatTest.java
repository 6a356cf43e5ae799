package tax;

import org.testng.Assert;
import org.testng.annotations.Test;

public class VatTest {
    @Test
    public void isDueAboveTwenty() {
        Assert.assertFalse(Vat.isDue(20));
        Assert.assertTrue(Vat.isDue(21));
    }

    @Test(groups = "broken")
    public void fails() {
        Assert.fail();
    }
}
