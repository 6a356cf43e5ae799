package cases;

public class Postcodes {
    public static int zone(int code) {
        return code / 1000; // expect: arithmetic uncovered [/ -> *] suggests: Postcodes.zone(
    }
}
