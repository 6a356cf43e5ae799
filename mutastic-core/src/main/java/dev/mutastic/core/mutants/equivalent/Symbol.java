package dev.mutastic.core.mutants.equivalent;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.analysis.Value;

/**
 * A value, as an expression of constants and unknowns. Equal symbols have the same value. Its
 * bounds and sources were found on the way to where it was made, and hold wherever it gets to.
 */
final class Symbol implements Value {
    enum Sort {
        INT(Range.INT),
        LONG(Range.LONG),
        FLOAT(Range.LONG),
        DOUBLE(Range.LONG),
        REFERENCE(Range.BIT);

        final Range all;

        Sort(Range all) {
            this.all = all;
        }

        static Sort of(Type type) {
            return switch (type.getSort()) {
                case Type.LONG -> LONG;
                case Type.FLOAT -> FLOAT;
                case Type.DOUBLE -> DOUBLE;
                case Type.OBJECT, Type.ARRAY -> REFERENCE;
                default -> INT;
            };
        }

        boolean isWhole() {
            return this == INT || this == LONG;
        }

        long wrap(long value) {
            return this == INT ? (int) value : value;
        }
    }

    enum Op {
        /** Equal only to itself. */
        UNKNOWN,
        /** The same, for a new object whose class is the name. */
        NEW,
        CONSTANT,
        /** Follows from its name and its arguments alone. */
        FUNCTION,
        /** Has the sign of its first argument less its second. */
        COMPARE,
        /** Is 1 if its two arguments stand in the order that is its name, and else 0. */
        TEST,
        /** The int that is its argument, as a long. */
        WIDEN,
        // Arithmetic on two whole numbers, from here on.
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        REMAINDER,
        SHIFT_LEFT,
        SHIFT_RIGHT,
        SHIFT_UNSIGNED,
        AND,
        OR,
        XOR,
        LEAST,
        GREATEST;

        boolean isArithmetic() {
            return compareTo(ADD) >= 0;
        }

        boolean commutes() {
            return this == ADD || this == MULTIPLY || compareTo(AND) >= 0;
        }
    }

    /** One of the values that meet in a symbol, and what held on its way there. */
    record Source(Symbol value, Facts facts) {}

    /** The name of a result that is 0 when its two arguments tie, though they may differ. */
    static final String TIE = "tie";

    /** Comparing deeper expressions could take long, so they become unknowns. */
    private static final int DEEPEST = 8;

    private static final Symbol[] NONE = {};

    /** What a local holds before it is set, and a void call's result. */
    static final Symbol UNSET = unknown(Sort.INT, Range.INT);

    static final Symbol NULL =
            make(Op.CONSTANT, Sort.REFERENCE, Op.CONSTANT, new Range(0, 0), NONE);
    static final Symbol ZERO = whole(Sort.INT, 0);
    static final Symbol ONE = whole(Sort.INT, 1);

    final Op op;
    final Sort sort;
    final Object name;
    final Range bounds;
    final List<Source> sources;
    private final Symbol[] arguments;
    private final int depth;
    private final int hash;

    private Symbol(
            Op op, Sort sort, Object name, Range bounds, List<Source> sources, Symbol[] arguments) {
        int deepest = 0;
        int mixed = name.hashCode() * 31 + op.ordinal();
        for (Symbol argument : arguments) {
            deepest = Math.max(deepest, argument.depth);
            mixed = mixed * 31 + argument.hash;
        }
        this.op = deepest < DEEPEST ? op : Op.UNKNOWN;
        this.sort = sort;
        this.name = name;
        this.bounds = bounds;
        this.sources = sources;
        this.arguments = arguments;
        this.depth = isAtom() ? 0 : deepest + 1;
        this.hash = isAtom() ? System.identityHashCode(this) : mixed;
    }

    static Symbol make(Op op, Sort sort, Object name, Range bounds, Symbol... arguments) {
        return new Symbol(op, sort, name, bounds, List.of(), arguments);
    }

    static Symbol function(Sort sort, Object name, Range bounds, Symbol... arguments) {
        return make(Op.FUNCTION, sort, name, bounds, arguments);
    }

    static Symbol unknown(Sort sort, Range bounds) {
        return make(Op.UNKNOWN, sort, "", bounds, NONE);
    }

    static Symbol unknown(Type type) {
        return unknown(Sort.of(type), Range.of(type));
    }

    static Symbol whole(Sort sort, long value) {
        long wrapped = sort.wrap(value);
        return make(Op.CONSTANT, sort, wrapped, new Range(wrapped, wrapped), NONE);
    }

    /** Of a number or a string. */
    static Symbol constant(Object value) {
        if (value instanceof Integer || value instanceof Long) {
            return whole(
                    value instanceof Long ? Sort.LONG : Sort.INT, ((Number) value).longValue());
        } else if (value instanceof String) {
            return make(Op.CONSTANT, Sort.REFERENCE, value, Range.NOT_NULL, NONE);
        }
        return make(
                Op.CONSTANT, value instanceof Float ? Sort.FLOAT : Sort.DOUBLE, value, Range.LONG);
    }

    /** The value where several ways meet, each with one of its own. */
    static Symbol oneOf(List<Source> sources) {
        Range bounds = sources.get(0).value.bounds;
        for (int i = 0; i < sources.size(); i++) {
            Range own = sources.get(i).facts.range(sources.get(i).value);
            bounds = i == 0 ? own : bounds.or(own);
        }
        return new Symbol(Op.UNKNOWN, sources.get(0).value.sort, "", bounds, sources, NONE);
    }

    /** This value, now known to follow from these arguments alone. */
    Symbol asFunction(Object function, Symbol... all) {
        return new Symbol(Op.FUNCTION, sort, function, bounds, sources, all);
    }

    boolean isAtom() {
        return op == Op.UNKNOWN || op == Op.NEW;
    }

    /** Of the unknown objects, only {@code this} has a name, which is that of its class. */
    boolean isThis() {
        return op == Op.UNKNOWN
                && sort == Sort.REFERENCE
                && arguments.length == 0
                && !name.equals("");
    }

    boolean isConstant() {
        return op == Op.CONSTANT;
    }

    boolean isFunction(String function) {
        return op == Op.FUNCTION && function.equals(name);
    }

    /** Null unless it is a constant string. */
    @Nullable String text() {
        return isConstant() && name instanceof String text ? text : null;
    }

    int arity() {
        return arguments.length;
    }

    Symbol argument(int index) {
        return arguments[index];
    }

    @Override
    public int getSize() {
        return sort == Sort.LONG || sort == Sort.DOUBLE ? 2 : 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Symbol that
                        && hash == that.hash
                        && op == that.op
                        && sort == that.sort
                        && !isAtom()
                        && name.equals(that.name)
                        && Arrays.equals(arguments, that.arguments));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
