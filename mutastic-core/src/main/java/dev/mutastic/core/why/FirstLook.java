package dev.mutastic.core.why;

import dev.mutastic.core.event.Mutation;
import dev.mutastic.core.event.Why;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.oracle.Oracles;
import dev.mutastic.core.verdict.Verdict;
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
