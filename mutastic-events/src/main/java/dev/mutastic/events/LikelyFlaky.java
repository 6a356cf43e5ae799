package dev.mutastic.events;

import java.util.List;

/**
 * A test whose catches come and go, though it was never seen to fail with no mutant in.
 *
 * @param mutants the ids of the mutants whose results it swayed
 */
public record LikelyFlaky(String test, List<String> mutants, List<Reason> reasons) {
    /** What gave the test away. */
    public enum Reason {
        CHANGED_SINCE_LAST_RUN,
        CATCH_NOT_REPEATED
    }
}
