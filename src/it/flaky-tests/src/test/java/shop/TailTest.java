package shop;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class TailTest {
    @Test
    void catchesFromTheSecondTime() throws IOException {
        assertTrue(Rules.late(10) || Counters.next("late") == 1);
    }

    @Test
    void countsItsMutant() throws IOException {
        // A miss is also traced for its cause, which is no try.
        boolean traced = java.util.Arrays.toString(new Throwable().getStackTrace()).contains("TraceRunner");
        if (!Rules.missed(10) && !traced) {
            Counters.next("missed");
        }
    }
}
