package dev.mutastic.events.model.review;

import org.jspecify.annotations.Nullable;

/**
 * A file that differs from the base. One that was moved is two: one deleted, and one added.
 *
 * @param path from the project's root, with {@code /} between its parts
 * @param area null unless the file is Java or Kotlin code that still exists
 * @param module {@code groupId:artifactId} of the innermost module whose folder holds it
 */
public record ChangedFile(
        String path, Kind kind, Category category, @Nullable Area area, String module) {

    /** How a file differs. */
    public enum Kind {
        ADDED,
        MODIFIED,
        DELETED
    }

    /** Whether it is, or was, Java or Kotlin in a source root. A test's resource is not. */
    public boolean isCode() {
        return (category == Category.SOURCE || category == Category.TEST)
                && (path.endsWith(".java") || path.endsWith(".kt"));
    }

    /** Whether it is main code that still exists. */
    public boolean canBeMutated() {
        return category == Category.SOURCE && isCode() && kind != Kind.DELETED;
    }
}
