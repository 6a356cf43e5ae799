package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.Mutant;
import java.util.List;
import java.util.Optional;

/** What the assertions of a module's tests say about a miss. */
@FunctionalInterface
public interface Oracles {
    /** How the hint starts when no assertion depends on a mutant. */
    String UNWATCHED = "No assertion depends on the mutated expression";

    /**
     * A sentence, if no assertion of these tests depends on the mutated code, or if all that do may
     * differ from run to run.
     */
    Optional<String> hint(Mutant mutant, List<String> coveredBy);
}
