package dev.mutastic.core.advice.why;

import dev.mutastic.core.advice.oracle.Oracles;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.BuildTool;
import java.util.Optional;

/** What every run can say of a miss, without running a test again. */
public final class FirstLook {
    private FirstLook() {}

    public static Why at(
            Mutant mutant, Mutation mutation, Verdict verdict, Oracles oracles, BuildTool tool) {
        String hint = oracles.hint(mutant, verdict.coveredBy()).orElse(null);
        return shown(mutant, mutation, verdict)
                .orElseGet(() -> LikelyCause.of(mutant, verdict, hint, tool))
                .withOracle(hint);
    }

    private static Optional<Why> shown(Mutant mutant, Mutation mutation, Verdict verdict) {
        if (!verdict.differed()) {
            return Optional.of(NewInput.of(mutant, mutation));
        } else if (mutant.operator().equals("collection/remove-wrapper")) {
            // The view differs from its collection only for a caller that tries to change it.
            return Optional.of(
                    new Why(
                            Why.Cause.NEVER_DIFFERED,
                            "No test checks that the collection refuses a change.",
                            "A new input: add a test that tries to change it, and expects an `UnsupportedOperationException`."));
        }
        return Optional.empty();
    }
}
