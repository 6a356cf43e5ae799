package dev.mutastic.core.advice.suggest.script;

import dev.mutastic.core.mutants.Mutant;
import org.jspecify.annotations.Nullable;

/**
 * What the search found for a mutant, from which a test is written.
 *
 * @param edge the constant or field whose edge an argument is at, if the source names it
 * @param noted if not null, the outcomes are lists of these calls, and not those of the last step
 */
public record FoundScript(
        Mutant mutant, Difference difference, @Nullable Edge edge, @Nullable NotedCall noted) {
    public FoundScript(Mutant mutant, Difference difference, @Nullable Edge edge) {
        this(mutant, difference, edge, null);
    }

    /**
     * A named value that the mutated condition compares with.
     *
     * @param owner the binary name of the class that declares it
     * @param constant whether it is static and final, rather than a field that a constructor set
     * @param value a string or a boxed primitive
     */
    public record Edge(String owner, String name, boolean constant, Object value) {}
}
