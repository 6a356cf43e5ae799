package tax;

public final class Rates {
    static int percent(int income) {
        return income > 9000 ? 20 : 0; // expect: boundary uncovered [> -> >=]
    }
}
