package cases;

public final class Stock {
    private int left;

    public Stock(int left) {
        this.left = left;
    }

    public int offer(int wanted, boolean binding) {
        int given = Math.min(wanted, left);
        if (binding) { // expect: negate caught [binding -> !binding]
            left = 0;
        }
        return given;
    }

    public int left() {
        return left;
    }

    public static int padded(int size) {
        return Math.min(size + 1, 0); // expect: arithmetic missed [+ -> -]
    }
}
