package shop;

public final class Till {
    static int sum(int a, int b) {
        log(); // expect: quiet
        return a + b; // expect: arithmetic caught [+ -> -]
    }

    static int slowSum(int a, int b) {
        return a + b; // expect: arithmetic uncovered [+ -> -]
    }

    static int otherSum(int a, int b) {
        return a + b; // expect: arithmetic uncovered [+ -> -]
    }

    static int describe(int a, int b) {
        return a + b; // expect: quiet
    }

    static void log() {}
}
