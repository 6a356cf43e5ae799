package bill;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SkippedTest {
    @Test
    void sums() {
        assertEquals(5, Bill.skipped(2, 3));
    }
}
