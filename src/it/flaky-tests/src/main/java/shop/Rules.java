package shop;

import java.time.Instant;

final class Rules {
    static Instant stamp() {
        return Instant.now();
    }

    static boolean early(int n) {
        return n >= 10;
    }

    static boolean fluke(int n) {
        return n >= 10;
    }

    static boolean backed(int n) {
        return n >= 10;
    }

    static boolean late(int n) {
        return n >= 10;
    }

    static boolean missed(int n) {
        return n >= 10;
    }

    static boolean solid(int n) {
        return n >= 10; // expect: boundary caught [>= -> >]
    }

    // Last, so that ShakyTest starts to fail only once the other mutants have their results.
    static boolean shared(int n) {
        return n >= 10;
    }

    static boolean lonely(int n) {
        return n >= 10;
    }
}
