package shop;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class TableChecks {
    @Parameterized.Parameter public int row;

    @Parameterized.Parameters
    public static Object[] rows() {
        Log.write("the rows are made");
        return new Object[] {1, 2};
    }

    @Test
    public void reads() {
        Log.test(this);
    }
}
