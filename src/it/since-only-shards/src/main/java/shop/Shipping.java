package shop;

public final class Shipping {
    static int cost(int total) {
        return total >= 50 ? 0 : 5; // expect: boundary missed [>= -> >]; negate caught [>= -> <]
    }

    static int days(int distance) {
        return distance > 300 ? 3 : 1; // expect: boundary caught [> -> >=]; negate caught [> -> <=]
    }
}
