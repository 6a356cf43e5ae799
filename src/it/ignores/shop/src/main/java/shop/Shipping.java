package shop;

public final class Shipping {
    static int bufferSize(int items) {
        return items > 10 ? 64 : 16; // expect: quiet
    }

    static int cost(int total) {
        return total >= 50 ? 0 : 7; // expect: boundary missed [>= -> >]
    }

    static boolean heavy(int grams) {
        return grams >= 2000; // expect: boundary uncovered [>= -> >]
    }
}
