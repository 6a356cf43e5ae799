package dev.mutastic.core.trial;

import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Result;
import java.util.Optional;

/** What came of a trial. */
public record Outcome(Result result, Traces traces) {
    /** What it left that the same tests did not leave in the coverage pass. */
    public enum Traces {
        NONE,
        /** Only the JVM's settings, such as system properties. */
        SETTINGS,
        STATE
    }

    public Optional<Failure> failure() {
        return result.failures.stream().findFirst();
    }

    /** Every chosen test ran, and none failed. */
    public boolean passed() {
        return result.failures.isEmpty() && !result.missing;
    }

    public boolean leftTraces() {
        return traces != Traces.NONE;
    }
}
