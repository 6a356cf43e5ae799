package dev.mutastic.core.mutants.equivalent;

/** The ways in which one value may compare with another, as a set of bits. */
final class Order {
    static final int LESS = 1;
    static final int EQUAL = 2;
    static final int GREATER = 4;
    static final int AT_MOST = LESS | EQUAL;
    static final int AT_LEAST = GREATER | EQUAL;
    static final int UNEQUAL = LESS | GREATER;
    static final int ANY = LESS | EQUAL | GREATER;

    private Order() {}

    /** The same, with the two values trading places. */
    static int flip(int order) {
        return (order & EQUAL) | (order & LESS) << 2 | (order & GREATER) >> 2;
    }

    static int not(int order) {
        return ANY & ~order;
    }

    static boolean allows(int order, int some) {
        return (order & some) != 0;
    }
}
