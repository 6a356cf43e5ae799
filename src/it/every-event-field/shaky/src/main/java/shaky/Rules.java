package shaky;

import java.time.Instant;

final class Rules {
    static Instant stamp() {
        return Instant.now();
    }

    static boolean fluke(int n) {
        return n >= 10;
    }

    static boolean late(int n) {
        return n >= 10;
    }

    static boolean first(int n) {
        return n >= 10; // expect: boundary caught [>= -> >]
    }

    static boolean second(int n) {
        return n >= 10;
    }

    static boolean third(int n) {
        return n >= 10;
    }

    static boolean shaky(int n) {
        return n >= 10;
    }
}
