package shop;

import rules.Limits;

public final class Till {
    private static final int FREE_FROM = Limits.freeFrom(2);

    public static int shipping(int total) {
        return total < FREE_FROM ? 5 : 0; // expect: boundary missed [< -> <=], negate caught [< -> >=]
    }
}
