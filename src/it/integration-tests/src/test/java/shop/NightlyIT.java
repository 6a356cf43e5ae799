package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class NightlyIT {
    @Test
    void sums() {
        assertEquals(5, Till.nightly(2, 3));
    }
}
