package shop;

final class Cart {
    static int total(int price, int count) {
        Audit.note(); // expect: quiet
        return price * count; // expect: arithmetic caught [* -> /]
    }

    static void check(int count) {
        if (count == 0) { // expect: negate caught [== -> !=]
            throw new IllegalArgumentException(); // expect: quiet
        }
    }

    static boolean isOld(int days) {
        return days > 30; // expect: quiet
    }
}
