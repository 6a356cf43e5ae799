package shop;

public final class Generated {
    static int sum(int a, int b) {
        return a + b; // expect: quiet
    }
}
