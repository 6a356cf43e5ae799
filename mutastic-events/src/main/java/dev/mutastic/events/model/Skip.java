package dev.mutastic.events.model;

/**
 * Why a mutant is left out of the score, in words that follow the kind: "trivial getter of name".
 */
public record Skip(SkipKind kind, String reason) {
    // The unviable changes that are no real mutants. Stored streams tell them by these words.
    public static final Skip DIVIDES_BY_ZERO =
            new Skip(SkipKind.UNVIABLE, "it would always divide by zero");
    public static final Skip MAY_NOT_BE_NULL =
            new Skip(SkipKind.UNVIABLE, "the type is not known to allow null");

    /** Whether the tests might miss the mutant, and it only could not be run against them. */
    public boolean untried() {
        return kind == SkipKind.UNVIABLE && !equals(DIVIDES_BY_ZERO) && !equals(MAY_NOT_BE_NULL);
    }

    /** Whether the mutant is a real one that could be run, as {@code arid=audit} does. */
    public boolean audited() {
        return kind == SkipKind.ARID || kind == SkipKind.EQUIVALENT;
    }
}
