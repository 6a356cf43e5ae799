package app;

public class Checkout {
    public static boolean asksForId(int total) {
        return total > 500; // Killed
    }
}
