package dev.mutastic.core.mutants.skip;

/** What a run does with the mutants of code that is not worth a test. */
public enum Arid {
    SKIP,
    /** They run, but stay out of the score. So do the equivalent ones. */
    AUDIT,
    /** They count like any other. */
    OFF
}
