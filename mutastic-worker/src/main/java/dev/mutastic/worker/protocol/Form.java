package dev.mutastic.worker.protocol;

/** The forms that a class of the project can take in a worker. */
public enum Form {
    /** With probes, for the coverage pass. */
    RECORDING,
    /** With all of its mutants behind the switch. */
    SWITCHED,
    /**
     * With one mutant behind the switch, for a mutant that cannot share a class with the others.
     */
    SINGLE,
    /** As compiled, but for at most one plain mutation. */
    PLAIN
}
