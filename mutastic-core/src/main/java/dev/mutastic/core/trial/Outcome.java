package dev.mutastic.core.trial;

import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Result;
import java.util.Optional;

/**
 * What came of a trial.
 *
 * @param leftTraces whether it left state that the same tests do not leave with no mutant in
 */
public record Outcome(Result result, boolean leftTraces) {
    public Optional<Failure> failure() {
        return result.failures.stream().findFirst();
    }

    /** Every chosen test ran, and none failed. */
    public boolean passed() {
        return result.failures.isEmpty() && !result.missing;
    }
}
