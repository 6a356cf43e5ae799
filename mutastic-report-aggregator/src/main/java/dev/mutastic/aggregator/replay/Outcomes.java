package dev.mutastic.aggregator.replay;

import dev.mutastic.events.Hang;
import dev.mutastic.events.MutantExplained;
import dev.mutastic.events.MutantResult;
import java.util.Objects;

/** A mutant's result in words. */
public final class Outcomes {
    private Outcomes() {}

    /** {@code missed: every covering test still passed}. */
    public static String inWords(MutantResult mutant) {
        Hang hang = mutant.get(MutantResult.HANG);
        String test = mutant.get(MutantResult.CAUGHT_BY);
        String thrown = mutant.get(MutantResult.CAUGHT_WITH);
        return switch (mutant.status()) {
            case KILLED ->
                    "caught: "
                            + Objects.requireNonNullElse(test, "a test")
                            + " failed"
                            + (thrown == null ? "" : " with " + thrown);
            case TIMEOUT ->
                    "caught: " + (hang == null ? "a test" : hang.test()) + " did not finish";
            case SURVIVED -> "missed: every covering test still passed";
            case NO_COVERAGE -> "not covered: no test reached it";
            case IGNORED ->
                    "skipped, so no test ran against it ("
                            + mutant.get(MutantResult.STATUS_REASON)
                            + ")";
        };
    }

    /**
     * @param sameCode whether that run had today's code and tests
     */
    public static MutantExplained.LastResult ofLastRun(MutantResult mutant, boolean sameCode) {
        return new MutantExplained.LastResult(
                mutant.status(),
                mutant.get(MutantResult.CAUGHT_BY),
                inWords(mutant) + (sameCode ? "" : "; the code or the tests have changed since"));
    }
}
