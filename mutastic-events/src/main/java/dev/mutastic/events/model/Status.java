package dev.mutastic.events.model;

/** What became of a mutant. */
public enum Status {
    KILLED,
    SURVIVED,
    TIMEOUT,
    NO_COVERAGE,
    IGNORED;

    /** A test failed or did not finish. */
    public boolean caught() {
        return this == KILLED || this == TIMEOUT;
    }

    /** Missed or not covered. A skipped mutant is neither this nor caught. */
    public boolean uncaught() {
        return this == SURVIVED || this == NO_COVERAGE;
    }
}
