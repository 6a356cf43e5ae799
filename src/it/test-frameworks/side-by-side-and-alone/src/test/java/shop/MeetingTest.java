package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class MeetingTest {
    private static final CyclicBarrier BOTH = new CyclicBarrier(2);

    @Test
    void checks() throws Exception {
        BOTH.await(3, TimeUnit.SECONDS);
        assertEquals(3, Calc.together(1));
    }

    @Test
    void onlyCalls() throws Exception {
        BOTH.await(3, TimeUnit.SECONDS);
        Calc.weak(1);
    }
}
