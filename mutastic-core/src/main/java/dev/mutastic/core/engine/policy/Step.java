package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.Optional;

/** What the policy asks for next. Equal steps are taken only once for a mutant. */
public sealed interface Step {
    /** The verdict: how a test failed because of the mutant, or empty for a miss. */
    record Decide(Optional<Failure> failure, Reason reason) implements Step {
        static Decide missed(Reason reason) {
            return new Decide(Optional.empty(), reason);
        }

        static Decide caught(Failure failure) {
            return new Decide(Optional.of(failure), Reason.CAUGHT);
        }
    }

    record Run(Trial trial, Reason reason) implements Step {}

    /**
     * Run a trial with no mutant in, unless it is known to pass in the same state.
     *
     * @param culprit the tests whose failure is being checked
     * @param after that failure, since a control from before it says nothing of it
     */
    record Control(Trial trial, Selection culprit, Failure after) implements Step {}

    /** End the warm worker, which this failure may have spoilt. */
    record ReplaceWorker(Failure after) implements Step {}

    /** Find out why a control failed: the worker, the test's need of others, or the test itself. */
    record Investigate(Trial control, Failure failure) implements Step {}

    /** The test fails by itself. Leave it out, and judge the mutant again from the start. */
    record LeaveOut(Failure failure) implements Step {}

    /** The suite fails on new classes with no mutant in, so only a new JVM is fresh enough. */
    record DistrustLoaders() implements Step {}

    /** Even a new JVM did not run the whole suite, so there can be no verdict. */
    record GiveUp() implements Step {}
}
