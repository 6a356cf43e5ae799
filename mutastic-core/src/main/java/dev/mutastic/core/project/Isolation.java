package dev.mutastic.core.project;

/** How far mutants are kept apart. */
public enum Isolation {
    /** Warm JVMs, with fresh state wherever a verdict could depend on it. */
    AUTO,
    /** The reference mode: the project's own test run, on a plainly mutated class file. */
    JVM
}
