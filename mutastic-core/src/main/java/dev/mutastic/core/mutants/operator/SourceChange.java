package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.operator.library.CallChange;

/** The edit to the source that a change stands for. */
public sealed interface SourceChange {
    /**
     * A binary operator gives way to another: {@code +} to {@code -}. It may be written as a
     * compound assignment, or as {@code ++} or {@code --} on anything but a local {@code int}.
     */
    record SwapOperator(String from, String to) implements SourceChange {}

    /** A constant step of a local {@code int} goes the other way: {@code i++}, {@code i -= 2}. */
    record ReverseStep() implements SourceChange {}

    /** A prefix operator, {@code -} or {@code ~}, is dropped. */
    record RemovePrefix(String operator) implements SourceChange {}

    /** {@code <} and {@code <=} trade places, as do {@code >} and {@code >=}. */
    record MoveBoundary() implements SourceChange {}

    /** A comparison gives way to its opposite; any other condition gains or loses a {@code !}. */
    record Negate(Condition condition) implements SourceChange {}

    /**
     * A call is not made. Its receiver and arguments are still evaluated, so deleting the statement
     * is the same edit only if they have no effect.
     */
    record RemoveCall(String method) implements SourceChange {}

    /** A call gives way to another, or to one of its operands. */
    record EditCall(CallChange change) implements SourceChange {}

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
     * A clause is always true, or always false. It is still evaluated.
     *
     * @param jumps whether its jump is always taken, or never
     */
    record Force(Condition condition, boolean jumps) implements SourceChange {}

    /** The right operand, or the step of {@code ++}, gives way to a literal that does nothing. */
    record DropOperand(String neutral) implements SourceChange {}

    /** A literal or a named constant gives way to {@code value}, which Java writes as given. */
    record ReplaceConstant(Object value, String source) implements SourceChange {}

    /**
     * One arm of a switch loses its labels.
     *
     * @param position among the {@code arms} other than the default one, from 0
     * @param fallenInto whether the arm above runs on into it
     */
    record RemoveCase(int position, int arms, boolean fallenInto) implements SourceChange {}

    /**
     * An assignment is not made, though its operands are still evaluated.
     *
     * @param unset what a field holds before it is written, which a final one must be given
     */
    record RemoveWrite(String unset, boolean isFinal) implements SourceChange {}

    /** An exception is still made, but not thrown. */
    record RemoveThrow() implements SourceChange {}

    /** A method's body gives way to returning {@code value}, which is empty for {@code void}. */
    record EmptyMethod(String value) implements SourceChange {}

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
