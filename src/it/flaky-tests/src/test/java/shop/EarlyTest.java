package shop;

import java.io.IOException;
import java.net.ConnectException;
import org.junit.jupiter.api.Test;

class EarlyTest {
    @Test
    void failsTheFirstTime() throws IOException {
        Rules.early(10);
        Rules.stamp();
        if (Counters.next("early") == 1) {
            throw new IllegalStateException("at " + System.nanoTime(), new ConnectException());
        }
    }
}
