package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.StateKey;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A JVM that serves many trials, and what they have left in it. */
final class WarmJvm {
    final TestJvms.Jvm jvm;
    final WarmControls controls = new WarmControls();

    /** The tests that have left their settings in the libraries here. */
    final Set<TestUnit> setters = new HashSet<>();

    /** The control that its last catches wait for. */
    @Nullable OwedControl owed;

    /** Whether no test has run since {@link #endApplication}. */
    boolean ended;

    private final Set<TestUnit> failedLast = new HashSet<>();
    private final Set<StateKey> altered = new HashSet<>();
    private boolean spoiledClasses;
    private boolean calledOutward;
    private boolean changedNothing;

    private int loaders;
    private long testsRun;
    private int restarts;
    private int leakedThreads;

    WarmJvm(TestJvms.Jvm jvm) {
        this.jvm = jvm;
    }

    /** For a JVM that has run these tests, which is one passed control of each. */
    static WarmJvm after(List<TestUnit> ran, TestJvms.Jvm jvm, TestUnits tests) {
        WarmJvm warm = new WarmJvm(jvm);
        warm.setters.addAll(ran);
        warm.testsRun = ran.size();
        for (TestUnit unit : ran) {
            if (unit.isLong()
                    && !unit.callsOutward()
                    && !unit.fragile()
                    && !unit.leavesState()
                    && !tests.state().isReader(unit)) {
                warm.controls.passed(List.of(unit));
            }
        }
        return warm;
    }

    /** Takes note of a trial on this JVM, for the controls that it has passed or owes. */
    void hear(Trial trial, Outcome outcome, SuiteState suite) {
        Result result = outcome.result();
        testsRun += result.testsRun;
        calledOutward = result.calledOutward || !suite.seesEveryOutwardCall();
        // A worker puts the JVM's settings back after each trial.
        changedNothing =
                suite.seesEveryOutwardCall()
                        && outcome.traces().compareTo(Outcome.Traces.SETTINGS) <= 0
                        && result.changedFields.length == 0;
        for (Failure failure : result.failures) {
            failure.followsOwnFailure =
                    !Collections.disjoint(failedLast, suite.tests().withId(failure.id));
        }
        if (!failedLast.isEmpty() && outcome.passed() && !trial.has(Trial.Option.INITIALISERS)) {
            trial.selection().units(suite.tests()).forEach(failedLast::remove);
        }
        result.failures.stream()
                .filter(failure -> calledOutward && !suite.isHarmless(failure))
                .forEach(failure -> failedLast.addAll(suite.tests().withId(failure.id)));
        if (!changedNothing) {
            controls.forget();
        } else if (calledOutward) {
            controls.forgetOutward();
        }
        if (owed != null && owed.isSettledBy(trial, outcome, suite.tests())) {
            owed = null;
        }
    }

    long testsRun() {
        return testsRun;
    }

    /** Whether the last trial may have used state that is not watched. */
    boolean calledOutward() {
        return calledOutward;
    }

    boolean isAsBeforeLastTrial() {
        return changedNothing && !calledOutward;
    }

    /** Whether the trial's tests would meet what an earlier mutant left in the warm classes. */
    boolean isSpoiledFor(Trial trial, TestUnits tests) {
        Set<StateKey> minded = new HashSet<>(altered);
        minded.removeIf(key -> trial.has(Trial.Option.USED_HOLDERS) && tests.state().isHolder(key));
        return trial.freshness() == Freshness.WARM
                && (spoiledClasses
                        || (!minded.isEmpty()
                                && trial.selection().units(tests).stream()
                                        .anyMatch(
                                                unit ->
                                                        !Collections.disjoint(
                                                                minded,
                                                                tests.state().readBy(unit)))));
    }

    /** The classes that the trial gets. It must be run next. */
    Task.State classesFor(Trial trial, TestUnits tests) {
        if (trial.freshness() == Freshness.LOADER) {
            loaders++;
            return Task.State.THROWAWAY;
        }
        if (!isSpoiledFor(trial, tests)) {
            return Task.State.WARM;
        }
        loaders++;
        spoiledClasses = false;
        altered.clear();
        controls.forget();
        return Task.State.RENEWED;
    }

    /** Whether its application is not its first. */
    boolean hasRestarted() {
        return restarts > 0;
    }

    /** Rids it of rows that a mutant has left, for a part of what a new JVM would cost. */
    void endApplication() {
        jvm.endApplication();
        ended = true;
        restarts++;
        spoiledClasses = true;
        setters.clear();
        failedLast.clear();
        controls.forget();
        if (owed != null) {
            owed.lose();
            owed = null;
        }
    }

    /** Answers whether the JVM can go on, if need be with a new application. */
    boolean survives(Trial trial, Result result, LeftBehind left, boolean restartsWork) {
        if (trial.freshness() == Freshness.WARM) {
            altered.addAll(left.altered());
            spoiledClasses |= left.spoiledClasses();
        }
        restarts += trial.has(Trial.Option.RESTARTED) ? 1 : 0;
        leakedThreads += result.leakedThreads.size();
        return !result.retire
                && (!left.spoiledJvm() || (left.onlyRows() && restartsWork))
                && loaders <= Tuning.MOST_LOADERS
                && (restarts < Tuning.MOST_RESTARTS || owed != null)
                && leakedThreads <= Tuning.MOST_LEAKED_THREADS;
    }
}
