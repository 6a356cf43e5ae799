package shop;

public class Cart {
    public static boolean isBig(int items) {
        return items >= 10; // Killed
    }

    public static boolean shipsFree(int total) {
        return total >= 50; // Survived, then Killed
    }

    public static boolean isHeavy(int kilos) {
        return kilos >= 30; // NoCoverage, then Killed
    }
}
