package dev.mutastic.core.engine.coverage;

/** A piece of state that one test may leave for another. */
public sealed interface StateKey {
    /** A static field of the project, by its number, with all that it leads to. */
    record Field(int number) implements StateKey {}

    /** A file, a port or a server, which other workers see too. */
    record Resource(String name) implements StateKey {}
}
