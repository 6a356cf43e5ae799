package shop;

import org.testng.annotations.Optional;
import org.testng.annotations.Parameters;
import org.testng.annotations.Test;

public class OtherChecks {
    @Test
    @Parameters("label")
    public void checks(@Optional("first") String label) {
        Log.test(this);
        Log.write("with the label " + label);
    }
}
