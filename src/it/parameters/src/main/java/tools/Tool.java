package tools;

public final class Tool {
    static int sum(int a, int b) {
        return a + b; // expect: quiet
    }
}
