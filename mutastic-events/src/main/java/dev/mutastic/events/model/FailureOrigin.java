package dev.mutastic.events.model;

/** Where the failure that caught a mutant came from. */
public enum FailureOrigin {
    /** A check failed. */
    ASSERTION,
    /** The test's own code threw. */
    TEST,
    /** The code under test threw. */
    CODE,
    UNKNOWN
}
