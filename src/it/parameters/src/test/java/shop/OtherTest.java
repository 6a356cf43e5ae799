package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class OtherTest {
    @Test
    void sums() {
        assertEquals(5, Till.otherSum(2, 3));
    }
}
