package shop;

import java.util.function.IntPredicate;

public final class Shipping {
    static int cost(int total) {
        if (total < 0) {
            throw new IllegalArgumentException();
        }
        return total >= 50 ? 0 : 5;
    }

    static IntPredicate heavy() {
        return grams -> grams > 2000;
    }

    static boolean abroad(int zone) {
        return zone != 1;
    }
}
