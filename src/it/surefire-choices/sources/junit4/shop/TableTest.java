package shop;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class TableTest {
    @Parameterized.Parameter public int row;

    @Parameterized.Parameters
    public static Object[] rows() {
        return new Object[] {1, 2};
    }

    @Test
    public void reads() {
        Log.test(this);
    }
}
