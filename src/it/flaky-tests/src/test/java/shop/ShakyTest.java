package shop;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ShakyTest {
    /** Catches its mutants and passes their controls, and only then starts to fail by itself. */
    @Test
    void failsNowAndThen() throws IOException {
        Rules.stamp();
        if (!Rules.shared(10) || !Rules.lonely(10)) {
            Counters.next("shaken");
            throw new IllegalStateException();
        }
        if (Counters.current("shaken") > 0 && Counters.next("shaky") % 4 == 0) {
            throw new IllegalStateException();
        }
    }

    @Test
    void steady() {
        assertTrue(Rules.shared(11));
    }
}
