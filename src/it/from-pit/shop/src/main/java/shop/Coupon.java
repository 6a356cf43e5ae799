package shop;

final class Coupon {
    static int less(int price) {
        return price - 1; // expect: quiet
    }

    /** PIT's exclusion of a class leaves its nested classes in. */
    static final class Half {
        static int of(int price) {
            return price / 2; // expect: arithmetic caught [/ -> *]
        }
    }
}
