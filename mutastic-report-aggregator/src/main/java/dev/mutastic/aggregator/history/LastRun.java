package dev.mutastic.aggregator.history;

import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.model.Status;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a comparison needs of a stored run.
 *
 * @param results by fingerprint
 */
public record LastRun(RunIdentity identity, RunFinished finished, Map<String, Result> results) {
    /** How one mutant ended. */
    public record Result(Status status, @Nullable String caughtBy) {}
}
