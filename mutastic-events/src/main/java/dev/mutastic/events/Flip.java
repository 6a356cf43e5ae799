package dev.mutastic.events;

import dev.mutastic.events.model.Status;
import org.jspecify.annotations.Nullable;

/**
 * A mutant that was caught in one of two runs only.
 *
 * @param caughtBy the test that failed, in the run that caught it; none for a timeout
 */
public record Flip(String id, Status before, Status after, @Nullable String caughtBy) {}
