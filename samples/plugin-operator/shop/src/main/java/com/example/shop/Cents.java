package com.example.shop;

import java.math.BigDecimal;
import java.math.RoundingMode;

public final class Cents {
    private Cents() {}

    public static BigDecimal round(BigDecimal amount) {
        return amount.setScale(2, RoundingMode.HALF_UP);
    }
}
