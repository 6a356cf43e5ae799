package dev.mutastic.core.advice.why;

import dev.mutastic.core.advice.oracle.Oracles;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.Why;
import java.util.Optional;

/** What every run can say of a miss, without running a test again. */
public final class FirstLook {
    private FirstLook() {}

    /** Empty if neither coverage nor the tests' assertions tell anything. */
    public static Optional<Why> at(
            Mutant mutant, Mutation mutation, Verdict verdict, Oracles oracles) {
        Optional<String> hint = oracles.hint(mutant, verdict.coveredBy());
        if (!verdict.differed()) {
            return Optional.of(NewInput.of(mutant, mutation).withOracle(hint.orElse(null)));
        }
        // A hint does not show that the mutant changed anything, so it is no cause.
        return hint.map(
                words ->
                        new Why(
                                null,
                                "The cause is not known, as the tests were not observed.",
                                "Assert what this line computes, or replay the mutant to learn more.",
                                words));
    }
}
