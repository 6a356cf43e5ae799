package shop;

import rules.Limits;

public final class Till {
    public static int shipping(int zone, int total) {
        if (total > 1000) { // expect: boundary missed [> -> >=]
            return -1;
        }
        return total >= Limits.freeFrom(zone) ? 0 : 5; // expect: boundary caught [>= -> >]
    }
}
