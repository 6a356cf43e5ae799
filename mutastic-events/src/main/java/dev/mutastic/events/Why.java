package dev.mutastic.events;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Why the tests missed a mutant, and what to do about it. Code in the texts is between backticks.
 *
 * @param cause null if the tests were not observed, and nothing else shows it
 * @param oracle what reading the tests' assertions adds, if anything
 */
public record Why(@Nullable Cause cause, String explanation, String fix, @Nullable String oracle) {
    public Why {
        Objects.requireNonNull(explanation, "explanation");
        Objects.requireNonNull(fix, "fix");
    }

    public Why(Cause cause, String explanation, String fix) {
        this(cause, explanation, fix, null);
    }

    public Why withFix(String better) {
        return new Why(cause, explanation, better, oracle);
    }

    public Why withOracle(@Nullable String hint) {
        return new Why(cause, explanation, fix, hint);
    }

    /** A miss gets the first that fits. */
    public enum Cause {
        /** No test gave it an input on which it computes anything else. */
        NEVER_DIFFERED,
        /** It changes one field of an object, and a test checks only others. */
        PARTIAL_OBJECT_ASSERT,
        /** A changed value reaches a check that is too loose to fail. */
        NOT_ASSERTED_VALUE,
        /** It changes what is stored or sent, and no test reads that. */
        UNOBSERVED_SIDE_EFFECT,
        /** It changes a branch or a result that nothing checks. */
        EXECUTED_BUT_UNOBSERVED,
        /** The change dies out before anything that a test could check: possibly equivalent. */
        WELL_TESTED
    }
}
