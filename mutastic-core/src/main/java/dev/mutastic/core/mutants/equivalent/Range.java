package dev.mutastic.core.mutants.equivalent;

import org.objectweb.asm.Type;

/**
 * The whole numbers from one to another. For a reference, 0 stands for null and 1 for any object.
 * Arithmetic that might overflow gives all of {@link #LONG}.
 */
record Range(long least, long most) {
    static final Range LONG = new Range(Long.MIN_VALUE, Long.MAX_VALUE);
    static final Range INT = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);
    static final Range SIZE = new Range(0, Integer.MAX_VALUE);
    static final Range SIGN = new Range(-1, 1);
    static final Range BIT = new Range(0, 1);
    static final Range NOT_NULL = new Range(1, 1);
    static final Range CHAR = new Range(0, Character.MAX_VALUE);
    static final Range BYTE = new Range(Byte.MIN_VALUE, Byte.MAX_VALUE);
    static final Range SHORT = new Range(Short.MIN_VALUE, Short.MAX_VALUE);

    static Range of(Type type) {
        return switch (type.getSort()) {
            case Type.BOOLEAN, Type.OBJECT, Type.ARRAY -> BIT;
            case Type.CHAR -> CHAR;
            case Type.BYTE -> BYTE;
            case Type.SHORT -> SHORT;
            case Type.INT -> INT;
            default -> LONG;
        };
    }

    boolean isSingle() {
        return least == most;
    }

    boolean is(long value) {
        return least == value && most == value;
    }

    boolean contains(Range other) {
        return least <= other.least && other.most <= most;
    }

    Range or(Range other) {
        return contains(other)
                ? this
                : new Range(Math.min(least, other.least), Math.max(most, other.most));
    }

    /** Ranges with nothing in common belong to code that cannot run, where any answer will do. */
    Range and(Range other) {
        return other.contains(this) || other.most < least || most < other.least
                ? this
                : new Range(Math.max(least, other.least), Math.min(most, other.most));
    }

    int orderTo(Range other) {
        return (least < other.most ? Order.LESS : 0)
                | (least <= other.most && other.least <= most ? Order.EQUAL : 0)
                | (most > other.least ? Order.GREATER : 0);
    }

    /** The part whose numbers can stand in that order to one of the other's. */
    Range where(int order, Range other) {
        long step = Order.allows(order, Order.EQUAL) ? 0 : 1;
        boolean unequal = step == 1 && other.isSingle();
        long from = least;
        long to = most;
        if (!Order.allows(order, Order.LESS) || (unequal && least == other.least)) {
            from = Math.max(least, other.least == Long.MAX_VALUE ? least : other.least + step);
        }
        if (!Order.allows(order, Order.GREATER) || (unequal && most == other.most)) {
            to = Math.min(most, other.most == Long.MIN_VALUE ? most : other.most - step);
        }
        return from > to || (from == least && to == most) ? this : new Range(from, to);
    }

    Range plus(Range other) {
        return overflows(least, other.least) || overflows(most, other.most)
                ? LONG
                : new Range(least + other.least, most + other.most);
    }

    Range minus(Range other) {
        return other.least == Long.MIN_VALUE ? LONG : plus(new Range(-other.most, -other.least));
    }

    Range times(Range other) {
        return magnitude() * other.magnitude() > 0x1p62
                ? LONG
                : spanning(
                        least * other.least,
                        least * other.most,
                        most * other.least,
                        most * other.most);
    }

    Range over(Range other) {
        if (other.least <= 0) {
            return least >= 0 && other.least == 0 ? new Range(0, most) : LONG;
        }
        return spanning(
                least / other.least, least / other.most, most / other.least, most / other.most);
    }

    Range remainder(Range other) {
        long limit =
                other.least == Long.MIN_VALUE
                        ? Long.MAX_VALUE
                        : Math.max(1, Math.max(-other.least, other.most)) - 1;
        return new Range(Math.max(Math.min(least, 0), -limit), Math.min(Math.max(most, 0), limit));
    }

    private double magnitude() {
        return Math.max(Math.abs((double) least), Math.abs((double) most));
    }

    private static boolean overflows(long a, long b) {
        return ((a ^ (a + b)) & (b ^ (a + b))) < 0;
    }

    private static Range spanning(long a, long b, long c, long d) {
        return new Range(
                Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
    }
}
