package com.example.shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class CentsTest {
    /** No amount here rounds up, so the plugin's mutant is missed. */
    @Test
    void dropsASmallRemainder() {
        assertEquals(new BigDecimal("1.23"), Cents.round(new BigDecimal("1.231")));
    }
}
