package plain;

public class Gauge {
    public static boolean isHot(int degrees) {
        return degrees >= 90; // Killed
    }

    public static boolean isCold(int degrees) {
        return degrees <= 10; // Survived
    }
}
