package shop;

public final class Till {
    static int sum(int a, int b) {
        return a + b; // expect: arithmetic caught [+ -> -]
    }
}
