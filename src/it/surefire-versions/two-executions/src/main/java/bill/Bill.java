package bill;

public final class Bill {
    static int plain(int a, int b) {
        return a + b; // expect: arithmetic caught [+ -> -]
    }

    static int euro(int a, int b) {
        return a + b; // expect: arithmetic caught [+ -> -]
    }

    static int skipped(int a, int b) {
        return a + b; // expect: arithmetic uncovered [+ -> -]
    }

    static int legacy(int a, int b) {
        return a + b; // expect: arithmetic uncovered [+ -> -]
    }
}
