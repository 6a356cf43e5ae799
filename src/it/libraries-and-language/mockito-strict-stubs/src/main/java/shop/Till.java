package shop;

public class Till {
    private final Prices prices;
    private int large;

    public Till(Prices prices) {
        this.prices = prices;
    }

    public void byRunner(int amount) {
        if (amount > 10) { // expect: negate caught [> -> <=]; boundary missed [> -> >=]
            prices.rate();
        }
    }

    public void byExtension(int amount) {
        if (amount > 10) { // expect: negate caught [> -> <=]; boundary missed [> -> >=]
            prices.rate();
        }
    }

    public void byRule(int amount) {
        if (amount > 10) { // expect: negate caught [> -> <=]; boundary missed [> -> >=]
            prices.rate();
        }
    }

    public void spare(int amount) {
        if (amount > 10) { // expect: negate missed [> -> <=]
            large++;
        }
    }
}
