package dev.mutastic.events.model.review;

import org.jspecify.annotations.Nullable;

/**
 * A reason why the change is not done.
 *
 * @param path from the project's root, if a file is to blame
 * @param line from 1, or 0 if unknown
 * @param message may quote the project's own text
 */
public record Blocker(Stage stage, @Nullable String path, int line, String message) {

    /** {@code path:line}, or as much of it as is known. */
    public String place() {
        return path == null ? "" : line > 0 ? path + ":" + line : path;
    }
}
