package shop;

import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

/** The first build leaves it out, so that the second has a change to report. */
class LaterTest {
    @Test
    void theLimitIsNotHeavy() {
        assertFalse(new Delivery(50).heavy(500));
    }
}
