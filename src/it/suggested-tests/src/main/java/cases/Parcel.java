package cases;

public class Parcel {
    public enum Speed {
        STANDARD,
        EXPRESS
    }

    private int grams;

    public static boolean fitsLabel(String name) {
        return name.length() <= 8; // suggests: fitsLabel("
    }

    public static int price(Speed speed, int base) {
        if (speed == Speed.EXPRESS) {
            return base + 5; // suggests: Speed.EXPRESS
        }
        return base;
    }

    public static void requireCount(int count) {
        if (count > 20) { // suggests: requireCount(20)
            throw new IllegalArgumentException("too many"); // suggests: IllegalArgumentException
        }
    }

    public void add(int more) {
        grams = grams + more; // expect: arithmetic missed [+ -> -] suggests: getGrams()
    }

    public int getGrams() {
        return grams;
    }
}
