package shop;

public final class Shipping {
    static int cost(int total) {
        return total >= 50 ? 0 : 5;
    }

    static int bufferSize(int items) {
        return items > 10 ? 64 : 16;
    }

    static boolean heavy(int grams) {
        return grams > 2000;
    }
}
