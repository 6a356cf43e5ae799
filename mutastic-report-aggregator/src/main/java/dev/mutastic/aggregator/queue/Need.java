package dev.mutastic.aggregator.queue;

import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Why;

/** What it takes to close a miss, the surest and least work first. */
public enum Need {
    PASTE("a test is ready"),
    ASSERTION("needs an assertion"),
    /** After an assertion, since nothing shows that such an input exists. */
    INPUT("needs a new input"),
    /** No trace shows a place where an assertion would do. */
    UNKNOWN("needs an assertion or a new input"),
    MAYBE_NOTHING("may be equivalent");

    private final String words;

    Need(String words) {
        this.words = words;
    }

    public static Need of(MutantResult miss) {
        if (miss.get(MutantResult.SUGGESTED_TEST) != null) {
            return PASTE;
        }
        Why why = miss.get(MutantResult.WHY);
        if (why == null || why.cause() == null) {
            return UNKNOWN;
        } else if (why.cause() == Why.Cause.WELL_TESTED) {
            return MAYBE_NOTHING;
        } else if (why.basis() == Why.Basis.INFERRED) {
            return UNKNOWN;
        }
        return why.cause() == Why.Cause.NEVER_DIFFERED
                ? INPUT
                : why.gap() == null ? UNKNOWN : ASSERTION;
    }

    public String inWords() {
        return words;
    }
}
