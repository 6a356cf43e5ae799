package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TillIT {
    @Test
    void addsTheFee() {
        assertEquals(7, Till.withFee(Till.sum(2, 3)));
    }
}
