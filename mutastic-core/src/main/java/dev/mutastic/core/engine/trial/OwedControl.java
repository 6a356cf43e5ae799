package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Result;
import java.util.Collections;
import java.util.List;

/**
 * The one control for several catches in a row by the same tests, on one JVM. No other test runs
 * there before it, so it meets whatever they met. A pass with some mutant in serves as well.
 */
public final class OwedControl {
    /** The catches stand only once it has passed. */
    public enum State {
        OPEN,
        PASSED,
        FAILED
    }

    private final Trial control;
    private State state = State.OPEN;
    private int catches;

    OwedControl(Trial control) {
        this.control = control;
    }

    public State state() {
        return state;
    }

    Trial trial() {
        return control;
    }

    /** Answers whether it covers one more catch. */
    boolean takes(Trial wanted) {
        return wanted.equals(control) && ++catches < Tuning.CONTROL_USES;
    }

    /** Whether the trial starts with the same tests, and so may go before the control. */
    boolean waitsFor(Trial trial) {
        return trial.freshness() == control.freshness()
                && !trial.has(Trial.Option.ALL_FAILURES)
                && trial.selection().launches().stream()
                        .findFirst()
                        .equals(control.selection().launches().stream().findFirst());
    }

    /** For a trial that it has waited for. */
    boolean isSettledBy(Trial trial, Outcome outcome, TestUnits tests) {
        List<TestUnit> own = control.selection().units(tests);
        Result result = outcome.result();
        // A failure outside any one test may be that of its set-up.
        boolean failed =
                result.failures.stream()
                        .map(failure -> tests.withId(failure.id))
                        .anyMatch(units -> units.isEmpty() || !Collections.disjoint(units, own));
        boolean ranAll =
                !result.missing
                        && (control.selection().isSuite()
                                || own.stream()
                                        .map(TestUnit::id)
                                        .allMatch(result.started::contains));
        if (result.metEarlierState || (failed ? trial.mutant() == Trial.CONTROL : !ranAll)) {
            state = State.FAILED;
        } else if (!failed) {
            state = State.PASSED;
        }
        return state != State.OPEN;
    }

    /** Its JVM has ended. */
    void lose() {
        state = state == State.OPEN ? State.FAILED : state;
    }
}
