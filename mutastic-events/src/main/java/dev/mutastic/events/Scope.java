package dev.mutastic.events;

import java.util.Objects;

/**
 * The change that a run was limited to. A module counts its own main sources only.
 *
 * @param since the ref, as it was given
 * @param fileCount the source files that have a changed line
 * @param lineCount their added and changed lines
 */
public record Scope(String since, int fileCount, int lineCount) {
    public Scope {
        Objects.requireNonNull(since, "since");
    }

    /** The change in this module and another one. */
    public Scope plus(Scope other) {
        return new Scope(since, fileCount + other.fileCount, lineCount + other.lineCount);
    }
}
