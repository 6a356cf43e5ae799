package notes;

public class Pages {
    public static boolean isFull(int lines) {
        return lines >= 60; // Killed
    }
}
