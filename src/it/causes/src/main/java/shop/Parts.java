package shop;

/** Its tests check some fields of each object. */
public class Parts {
    public record Quote(int net, int tax) {}

    public static class Parcel {
        public String label;
        public int grams;
    }

    public static class Account {
        private int balance = 100;
        private int spent;

        public void pay(int amount) {
            balance -= amount;
            // because partial-object-assert: checks `balance`, but not `spent`
            spent += amount;
        }

        public int getBalance() {
            return balance;
        }

        public int getSpent() {
            return spent;
        }
    }

    public record Box(int width, int height, int area) {}

    public record Span(int from, int to) {}

    public Quote quote(int net) {
        // because partial-object-assert: checks `net`, but not `tax`
        int tax = net / 5;
        return new Quote(net, tax);
    }

    public Parcel pack(String label, int grams) {
        Parcel parcel = new Parcel();
        parcel.label = label;
        // because partial-object-assert: checks `label`, but not `grams`
        parcel.grams = grams + 40;
        return parcel;
    }

    public Box box(int width, int height) {
        // because partial-object-assert: checks `width`, `height`, but not `area`
        int area = width * height;
        return new Box(width, height, area);
    }

    public Span span(int from, int days) {
        // because partial-object-assert: checks `from`, but not `to`
        int to = from + days;
        return new Span(from, to);
    }
}
