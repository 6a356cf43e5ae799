package dev.mutastic.core.mutants.operator;

/**
 * A change in source terms, as far as the class file can tell.
 *
 * @param description what to say when the source is not found: "the call to `book` is removed"
 * @param change what to look for in the source, and what to make of it
 */
public record Wording(String description, SourceChange change) {
    static Wording removedCall(String method) {
        return new Wording(
                "the call to `" + method + "` is removed", new SourceChange.RemoveCall(method));
    }
}
