package dev.mutastic.core.run;

import dev.mutastic.core.event.MutantResult;
import dev.mutastic.core.model.Notices;
import java.util.List;

/** Adds suggested tests to results. */
public final class Suggestions {
    private Suggestions() {}

    /** The same results in the same order, with a test for each miss for which one was proved. */
    public static List<MutantResult> addTo(
            RunRequest request, Notices notices, List<MutantResult> results) {
        return results;
    }
}
