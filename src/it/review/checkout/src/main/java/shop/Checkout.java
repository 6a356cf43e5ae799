package shop;

public class Checkout {
    public static int due(int total) {
        return Coupon.off(total) + (total > 0 ? Shipping.fee(total) : 0);
    }
}

/** A second class in the file, whose mutants count with the first's. */
class Coupon {
    static int off(int total) {
        return total >= 100 ? total - 10 : total;
    }
}
