package cases;

public final class Search {
    private Search() {}

    /** Past the step budget with the mutant, in each test, yet right in the end. */
    public static int root(int square) {
        int guess = square < 1000 ? 1000 : 5_000_000; // expect: negate missed [< -> >=]
        while ((long) guess * guess > square) {
            guess--;
        }
        return guess;
    }

    /** With the mutant, one test hangs and the other fails. */
    public static int digits(int number) {
        int digits = 1;
        while (number >= 10) { // expect: negate caught [>= -> <]
            number /= 10;
            digits++;
        }
        return digits;
    }
}
