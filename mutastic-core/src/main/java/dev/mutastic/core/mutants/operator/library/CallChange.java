package dev.mutastic.core.mutants.operator.library;

import org.jspecify.annotations.Nullable;

/** An edit to a call in the source. */
public sealed interface CallChange {
    /** The method that the original calls; {@code <init>} for a constructor. */
    String method();

    /**
     * Another method is called.
     *
     * @param dropped how many arguments it leaves off the end. They have no effect.
     * @param type the full name of a static method's class, since the new name may not be imported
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

    /** A call whose result is not used is left out, though its operands are still evaluated. */
    record RemoveStatement(String method) implements CallChange {}

    /** {@code method(a)} becomes {@code a}. */
    record Unwrap(String method) implements CallChange {}

    /** The argument at {@code first}, counted from 0, and the next one trade places. */
    record SwapArguments(String method, int first) implements CallChange {}
}
