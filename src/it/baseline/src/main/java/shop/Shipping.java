package shop;

import java.util.function.IntPredicate;

public final class Shipping {
    static int cost(int total) {
        return total >= 50 ? 0 : 5; // expect: boundary missed [>= -> >]; negate caught [>= -> <]
    }

    static IntPredicate heavy() {
        return grams -> grams > 2000; // expect: boundary uncovered [> -> >=]; negate uncovered [> -> <=]
    }

    static IntPredicate empty() {
        return items -> items == 0; // expect: negate uncovered [== -> !=]
    }
}
