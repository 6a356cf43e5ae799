package shop;

public class Delivery {
    private final int freeFrom;

    public Delivery(int freeFrom) {
        this.freeFrom = freeFrom;
    }

    public int fee(int total) {
        return total >= freeFrom ? 0 : 5; // expect: boundary missed [>= -> >]
    }

    public boolean heavy(int grams) {
        return grams > 500;
    }

    public int halvings(int n) {
        int count = 0;
        while (n != 1) {
            n /= 2;
            count++;
        }
        return count;
    }

    public int getFreeFrom() {
        return freeFrom;
    }
}
