package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Symbol.Op;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Arithmetic on symbols for ints and longs. It gives each result in its simplest form. */
final class WholeArithmetic {
    private WholeArithmetic() {}

    static Symbol of(Op op, Symbol a, Symbol b, Facts facts) {
        Sort sort = a.sort;
        Range x = facts.range(a);
        Range y = facts.range(b);
        if (y.isSingle() && !(y.is(0) && (op == Op.DIVIDE || op == Op.REMAINDER))) {
            if (x.isSingle()) {
                return Symbol.whole(sort, fold(op, sort, x.least(), y.least()));
            }
            Symbol simpler = withConstant(op, a, x, y.least(), facts);
            if (simpler != null) {
                return simpler;
            }
        } else if (x.isSingle() && op.commutes()) {
            return of(op, b, a, facts);
        }
        if (op == Op.SHIFT_UNSIGNED && x.least() >= 0) {
            return of(Op.SHIFT_RIGHT, a, b, facts);
        } else if ((op == Op.OR || op == Op.XOR) && (isAbove(a, y) || isAbove(b, x))) {
            return of(Op.ADD, a, b, facts);
        } else if (op == Op.REMAINDER && x.least() >= 0 && x.most() < y.least()) {
            return a;
        } else if (op == Op.LEAST || op == Op.GREATEST) {
            int order = facts.order(a, b);
            if (!Order.allows(order, Order.LESS) || !Order.allows(order, Order.GREATER)) {
                return Order.allows(order, Order.LESS) == (op == Op.LEAST) ? a : b;
            }
        }
        Range bounds = bounds(op, sort, x, y);
        Symbol right = y.isSingle() && !b.isConstant() ? Symbol.whole(b.sort, y.least()) : b;
        if (bounds.isSingle()) {
            return Symbol.whole(sort, bounds.least());
        }
        Symbol result = Symbol.make(op, sort, "", bounds, a, right);
        // As `a + b` is where `a == MAX_VALUE - b`.
        Long fixed = op == Op.ADD || op == Op.SUBTRACT ? Equality.valueOf(facts, result) : null;
        return fixed == null ? result : Symbol.whole(sort, fixed);
    }

    private static @Nullable Symbol withConstant(Op op, Symbol a, Range x, long c, Facts facts) {
        Sort sort = a.sort;
        return switch (op) {
            case ADD, OR, XOR -> c == 0 ? a : null;
            case SUBTRACT -> of(Op.ADD, a, Symbol.whole(sort, -c), facts);
            case MULTIPLY -> c == 1 ? a : null;
            case DIVIDE ->
                    c == 1 || c == -1 ? of(Op.MULTIPLY, a, Symbol.whole(sort, c), facts) : null;
            case SHIFT_LEFT ->
                    of(Op.MULTIPLY, a, Symbol.whole(sort, 1L << distance(sort, c)), facts);
            case SHIFT_RIGHT, SHIFT_UNSIGNED -> distance(sort, c) == 0 ? a : null;
            case AND -> c == -1 || (x.least() >= 0 && (lowBits(x.most()) & ~c) == 0) ? a : null;
            default -> null;
        };
    }

    /** Whether the value has no bit in common with any number of the range. */
    private static boolean isAbove(Symbol value, Range low) {
        return value.op == Op.MULTIPLY
                && value.argument(1).isConstant()
                && low.least() >= 0
                && (value.argument(1).bounds.least() & lowBits(low.most())) == 0;
    }

    static Symbol negated(Symbol value, Facts facts) {
        return of(Op.MULTIPLY, value, Symbol.whole(value.sort, -1), facts);
    }

    /** The least number of its type is its own absolute value. */
    static Symbol absolute(Symbol value, Facts facts) {
        Range range = facts.range(value);
        if (range.least() >= 0 || range.most() <= 0) {
            return range.least() >= 0 ? value : negated(value, facts);
        }
        Range bounds =
                range.least() == value.sort.all.least()
                        ? value.sort.all
                        : new Range(0, Math.max(-range.least(), range.most()));
        return Symbol.function(value.sort, "abs", bounds, value);
    }

    /** A cast from one whole type to another. */
    static Symbol converted(int opcode, Symbol value, Facts facts) {
        Range range = facts.range(value);
        Sort sort = opcode == Opcodes.I2L ? Sort.LONG : Sort.INT;
        Range fits =
                switch (opcode) {
                    case Opcodes.I2B -> Range.BYTE;
                    case Opcodes.I2C -> Range.CHAR;
                    case Opcodes.I2S -> Range.SHORT;
                    default -> Range.INT;
                };
        if (range.isSingle()) {
            long number = range.least();
            return Symbol.whole(
                    sort,
                    switch (opcode) {
                        case Opcodes.I2B -> (byte) number;
                        case Opcodes.I2C -> (char) number;
                        case Opcodes.I2S -> (short) number;
                        default -> number;
                    });
        } else if (!fits.contains(range)) {
            return Symbol.function(sort, opcode, fits, value);
        } else if (opcode == Opcodes.I2L) {
            return Symbol.make(Op.WIDEN, sort, "", range, value);
        } else if (opcode == Opcodes.L2I) {
            return value.op == Op.WIDEN
                    ? value.argument(0)
                    : Symbol.function(sort, opcode, range, value);
        }
        return value;
    }

    static Symbol compared(Symbol a, Symbol b) {
        return Symbol.make(Op.COMPARE, Sort.INT, "", Range.SIGN, a, b);
    }

    /** The boolean that says whether the two stand in that order. */
    static Symbol tested(Symbol a, int order, Symbol b, Facts facts) {
        int known = facts.order(a, b);
        if (!Order.allows(known, order) || !Order.allows(known, Order.not(order))) {
            return Order.allows(known, order) ? Symbol.ONE : Symbol.ZERO;
        }
        return Symbol.make(Op.TEST, Sort.INT, order, Range.BIT, a, b);
    }

    /** All of the type, if the result may overflow. */
    static Range bounds(Op op, Sort sort, Range x, Range y) {
        Range exact =
                switch (op) {
                    case ADD -> x.plus(y);
                    case SUBTRACT -> x.minus(y);
                    case MULTIPLY -> x.times(y);
                    case DIVIDE -> x.over(y);
                    case REMAINDER -> x.remainder(y);
                    case SHIFT_RIGHT, SHIFT_UNSIGNED -> shifted(op, sort, x, y);
                    case AND -> masked(x).and(masked(y));
                    case OR, XOR ->
                            x.least() >= 0 && y.least() >= 0
                                    ? new Range(0, lowBits(x.most() | y.most()))
                                    : Range.LONG;
                    case LEAST ->
                            new Range(Math.min(x.least(), y.least()), Math.min(x.most(), y.most()));
                    case GREATEST ->
                            new Range(Math.max(x.least(), y.least()), Math.max(x.most(), y.most()));
                    default -> x.is(0) ? x : Range.LONG;
                };
        return sort.all.contains(exact) ? exact : sort.all;
    }

    private static Range masked(Range mask) {
        return mask.least() >= 0 ? new Range(0, mask.most()) : Range.LONG;
    }

    private static Range shifted(Op op, Sort sort, Range x, Range y) {
        if (!y.isSingle()) {
            return masked(x);
        }
        int by = distance(sort, y.least());
        if (op == Op.SHIFT_RIGHT || x.least() >= 0 || by == 0) {
            return new Range(x.least() >> by, x.most() >> by);
        }
        return new Range(0, sort.all.most() >> (by - 1));
    }

    private static long fold(Op op, Sort sort, long a, long b) {
        return switch (op) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
            case SHIFT_LEFT -> a << distance(sort, b);
            case SHIFT_RIGHT -> a >> distance(sort, b);
            case SHIFT_UNSIGNED -> (sort == Sort.INT ? a & 0xFFFFFFFFL : a) >>> distance(sort, b);
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            case LEAST -> Math.min(a, b);
            case GREATEST -> Math.max(a, b);
            default -> throw new IllegalArgumentException(op + " is no arithmetic");
        };
    }

    private static int distance(Sort sort, long shift) {
        return (int) shift & (sort == Sort.INT ? Integer.SIZE - 1 : Long.SIZE - 1);
    }

    /** All bits up to the highest that the number has. */
    private static long lowBits(long number) {
        return number == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(number);
    }

    /** Whether it is 1 or -1, by which to divide is to multiply. */
    static boolean isUnit(Symbol value, Facts facts) {
        if (value.op == Op.WIDEN) {
            return isUnit(value.argument(0), facts);
        } else if (value.op == Op.MULTIPLY
                && isUnit(value.argument(1), facts)
                && isUnit(value.argument(0), facts)) {
            return true;
        }
        return Range.SIGN.contains(facts.range(value)) && facts.ruleOutZero(value);
    }
}
