package dev.mutastic.core.engine.verdict;

import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.worker.protocol.Failure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What earlier runs decided, and where this one leaves what it decides. By default, nothing. */
public interface EarlierVerdicts {
    EarlierVerdicts NONE = new EarlierVerdicts() {};

    /** A test's failure in one suite. */
    record Catch(Suite suite, Failure failure) {
        public boolean isFalse() {
            return suite.tests().isLeftOut(failure.id);
        }
    }

    /**
     * An earlier decision.
     *
     * @param caught null if no test caught the mutant
     * @param holds false if it is only a guess at the test to try first
     */
    record Earlier(@Nullable Catch caught, boolean holds) {}

    /**
     * A decision of this run.
     *
     * @param number the mutant's, in the suites' coverage
     * @param provisional whether its catcher has yet to be checked for flakiness
     */
    record Decision(
            Mutant mutant,
            int number,
            Verdict verdict,
            @Nullable Catch caught,
            WhatRan whatRan,
            boolean provisional) {}

    default MethodNumbers methodNumbers() {
        return MethodNumbers.NONE;
    }

    /** The tests have passed with no mutant in. This comes before all that follows. */
    default void open(List<Suite> suites) {}

    default Optional<Earlier> find(Mutant mutant, int number) {
        return Optional.empty();
    }

    /**
     * A first decision, from any thread.
     *
     * @param flaky the tests that have been left out so far
     */
    default void decided(Decision decision, List<String> flaky) {}

    /** The last decision on every mutant. */
    default void settled(List<Decision> decisions, EngineSummary summary) {}
}
