package dev.mutastic.events;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a mutant changes.
 *
 * @param original the source that changes, where it is known
 * @param replacement what that becomes, where it is known
 * @param description the change in the source's terms
 */
public record Mutation(
        @Nullable String original,
        @Nullable String replacement,
        String description,
        Applied applied) {
    public Mutation {
        Objects.requireNonNull(description, "description");
        Objects.requireNonNull(applied, "applied");
    }

    /** The change as the engine makes it. */
    public record Applied(String level, String text) {
        public static Applied toBytecode(String text) {
            return new Applied("bytecode", text);
        }
    }
}
