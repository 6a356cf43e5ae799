package dev.mutastic.core.operator;

import org.jspecify.annotations.Nullable;

/** The edit to the source that a change stands for. */
public sealed interface SourceChange {
    /**
     * A binary operator gives way to another: {@code +} to {@code -}. It may be written as a
     * compound assignment, or as {@code ++} or {@code --} on anything but a local {@code int}.
     */
    record SwapOperator(String from, String to) implements SourceChange {}

    /**
     * A constant step of a local {@code int} goes the other way: {@code i++}, {@code i -= 2}.
     *
     * @param step what the original adds
     */
    record ReverseStep(int step) implements SourceChange {}

    /** A prefix operator, {@code -} or {@code ~}, is dropped. */
    record RemovePrefix(String operator) implements SourceChange {}

    /** {@code <} and {@code <=} trade places, as do {@code >} and {@code >=}. */
    record MoveBoundary(Condition condition) implements SourceChange {}

    /** A comparison gives way to its opposite; any other condition gains or loses a {@code !}. */
    record Negate(Condition condition) implements SourceChange {}

    /**
     * A call is not made. Its receiver and arguments are still evaluated, so deleting the statement
     * is the same edit only if they have no effect.
     */
    record RemoveCall(String method, int arguments) implements SourceChange {}

    /** An edit to a call in the source. */
    sealed interface CallChange extends SourceChange {
        /** The method that the original calls; {@code <init>} for a constructor. */
        String method();

        /**
         * Another method is called.
         *
         * @param dropped how many arguments it leaves off the end. They have no effect.
         * @param type the full name of a static method's class, since the new name may not be
         *     imported
         */
        record Substitute(String method, String other, int dropped, @Nullable String type)
                implements CallChange {}

        /**
         * {@code a.method(b)} becomes {@code a}, though {@code b} is still evaluated.
         *
         * @param onThis whether the receiver is {@code this}, which the source may leave unsaid
         * @param discarded whether the result is not used, so that the call is a statement
         */
        record RemoveLink(String method, boolean onThis, boolean discarded) implements CallChange {}

        /** {@code method(a)} becomes {@code a}. */
        record Unwrap(String method) implements CallChange {}

        /** The argument at {@code first}, counted from 0, and the next one trade places. */
        record SwapArguments(String method, int first) implements CallChange {}
    }

    /**
     * A {@code return}, or a lambda's expression, yields another value. The original expression is
     * still evaluated, so overwriting it is the same edit only if it has no effect.
     *
     * @param value Java source that needs no import: {@code java.util.Optional.empty()}
     */
    record ReplaceReturned(String value) implements SourceChange {}

    /** An annotation is deleted. */
    record RemoveAnnotation() implements SourceChange {}

    /** A ghost's call is added, which has no place in the source yet. */
    record InsertCall() implements SourceChange {}

    /** Only a plugin operator's description says what changes. */
    record ByPlugin() implements SourceChange {}

    /**
     * One test of a condition.
     *
     * @param jumpsWhen one of {@code == != < <= > >=}. The source has this or its opposite, since
     *     compilers mostly jump when a condition fails.
     */
    record Condition(String jumpsWhen, Operands operands) {}

    /** What a condition compares. */
    enum Operands {
        /** Two values that are each an int or narrower, or two booleans. */
        INTS,
        /** An int with zero; or, under {@code ==} and {@code !=}, a boolean on its own. */
        ZERO_OR_BOOLEAN,
        LONGS,
        /** Floats or doubles. */
        FLOATS,
        REFERENCES,
        /** A reference with {@code null}. */
        NULL
    }
}
