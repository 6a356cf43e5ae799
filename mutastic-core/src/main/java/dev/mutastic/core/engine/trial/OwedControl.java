package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Result;
import java.util.List;

/**
 * The one control for several catches in a row by one test, on one warm JVM. No other test runs
 * there before it, so it meets whatever they met. A pass with some mutant in serves as well.
 */
public final class OwedControl {
    /** The catches stand only once it has passed. */
    public enum State {
        OPEN,
        PASSED,
        FAILED
    }

    private final TestUnit test;
    private State state = State.OPEN;
    private int catches;

    OwedControl(TestUnit test) {
        this.test = test;
    }

    public State state() {
        return state;
    }

    Selection selection() {
        return Selection.of(List.of(test));
    }

    /** Answers whether it covers one more catch by these tests. */
    boolean takes(Selection culprit) {
        return culprit.equals(selection()) && ++catches < Tuning.CONTROL_USES;
    }

    /** Whether the trial starts with the same test, and so may go before the control. */
    boolean waitsFor(Trial trial) {
        List<List<TestUnit>> launches = trial.selection().launches();
        return trial.freshness() == Freshness.WARM
                && !trial.has(Trial.Option.ALL_FAILURES)
                && !launches.isEmpty()
                && launches.get(0).equals(List.of(test));
    }

    /** For a trial that it has waited for. */
    void hear(Trial trial, Result result, TestUnits tests) {
        // A failure outside any one test may be that of its set-up.
        boolean failed =
                result.failures.stream()
                        .map(failure -> tests.withId(failure.id))
                        .anyMatch(units -> units.isEmpty() || units.contains(test));
        if (!failed && !result.missing && result.started.contains(test.id())) {
            state = State.PASSED;
        } else if (trial.mutant() == Trial.CONTROL || !failed) {
            state = State.FAILED;
        }
    }

    /** Its JVM has ended. */
    void lose() {
        state = state == State.OPEN ? State.FAILED : state;
    }
}
