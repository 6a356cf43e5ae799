package shop;

public final class Shipping {
    static int cost(int total) {
        return total >= 50 ? 0 : 5; // expect: boundary missed [>= -> >]; negate caught [>= -> <]
    }
}
