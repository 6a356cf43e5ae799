package shop;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class FlukeTest {
    @Test
    void catchesOnce() throws IOException {
        assertTrue(Rules.fluke(10) || Counters.next("fluke") > 1);
        assertTrue(Rules.backed(10) || Counters.next("backed") > 1);
    }

    @Test
    void catchesAfterThat() throws IOException {
        assertTrue(Rules.backed(10) || Counters.current("backed") == 0);
    }
}
