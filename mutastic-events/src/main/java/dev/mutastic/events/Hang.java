package dev.mutastic.events;

import org.jspecify.annotations.Nullable;

/**
 * A test that a mutant kept from finishing.
 *
 * @param where the innermost frame of the project's code, as a stack trace prints it, if known
 */
public record Hang(String test, @Nullable String where, Limit stoppedBy) {
    /** What stops a test. */
    public enum Limit {
        /** It took far more loop turns and calls than with no mutant in. */
        STEPS,
        CLOCK
    }
}
