package tax;

public class Vat {
    public static boolean isDue(int total) {
        return total > 20; // Killed
    }

    public static boolean legacyRule(int total) {
        return total > 22;
    }
}
