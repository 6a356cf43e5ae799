package dev.mutastic.events;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Why the tests missed a mutant, and what to do about it. Code in the texts is between backticks.
 *
 * @param cause null only in the events of an earlier release
 * @param oracle what reading the tests' assertions adds, if anything
 * @param basis how far the cause is known; null only in the events of an earlier release
 * @param gap names the assertion or input that is missing, alike for all the misses that lack it
 */
public record Why(
        @Nullable Cause cause,
        String explanation,
        String fix,
        @Nullable String oracle,
        @Nullable Basis basis,
        @Nullable String gap) {
    public Why {
        Objects.requireNonNull(explanation, "explanation");
        Objects.requireNonNull(fix, "fix");
    }

    public Why(@Nullable Cause cause, String explanation, String fix, @Nullable String oracle) {
        this(cause, explanation, fix, oracle, cause == null ? null : Basis.SHOWN, null);
    }

    public Why(Cause cause, String explanation, String fix) {
        this(cause, explanation, fix, null);
    }

    public Why withFix(String better) {
        return new Why(cause, explanation, better, oracle, basis, gap);
    }

    public Why withOracle(@Nullable String hint) {
        return new Why(cause, explanation, fix, hint, basis, gap);
    }

    public Why withGap(@Nullable String missing) {
        return new Why(cause, explanation, fix, oracle, basis, missing);
    }

    /** With a sentence more in the explanation, which says what is not known. */
    public Why only(Basis weaker, String doubt) {
        return new Why(cause, explanation + " " + doubt, fix, oracle, weaker, gap);
    }

    /** Whether a deeper look has nothing to add. */
    public boolean isShown() {
        return basis == Basis.SHOWN;
    }

    /** What a cause rests on. */
    public enum Basis {
        /** Coverage, a trace or a proved assertion shows it. */
        SHOWN,
        /** It holds for the tests that were traced, and others were not. */
        SAMPLED,
        /** No test could be traced. It is the likeliest for such a change in such code. */
        INFERRED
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
