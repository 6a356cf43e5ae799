package shop;

/** Has a mutant, so that the tests run, which no test reaches, so that they run once. */
public final class Unused {
    static int sum(int a, int b) {
        return a + b;
    }
}
