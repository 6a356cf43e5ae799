package dev.mutastic.core.engine.coverage;

/**
 * How new the state must be in which a mutant is tried. Each step down costs more and hides less.
 */
public enum Freshness {
    /** A JVM and classes that have already run tests. */
    WARM,
    /** A new copy of the project's classes, over dependencies that keep their state. */
    LOADER,
    JVM
}
