package cases;

public final class Limit {
    private Limit() {}

    /** Runs only while JUnit 3 makes its test instances. */
    public static int of(int size) {
        return size * 2; // expect: arithmetic missed [* -> /]
    }
}
