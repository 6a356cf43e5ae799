package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.SharedState;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One of the places where tests run side by side: a warm JVM, and fresh ones as needed. It sees to
 * it that nothing watched passes from one trial to the next.
 */
public final class Lane implements AutoCloseable {
    private final SuiteState suite;
    private final TestJvms jvms;
    private final int number;
    private @Nullable WarmJvm warm;
    private Set<String> blockedOn = Set.of();
    private Freshness lastStart = Freshness.JVM;
    private boolean calledOutward;
    private @Nullable OwedControl owed;

    /** {@code number} counts from 1. */
    public Lane(SuiteState suite, TestJvms jvms, int number) {
        this.suite = suite;
        this.jvms = jvms;
        this.number = number;
    }

    public SuiteState suite() {
        return suite;
    }

    /** Takes over the JVM that ran the coverage pass. */
    public void adopt(TestJvms.Jvm jvm) {
        warm = new WarmJvm(jvm);

        warm.setters.addAll(suite.tests().all());
        for (TestUnit unit : suite.tests().all()) {
            if (unit.isLong()
                    && !unit.callsOutward()
                    && !unit.fragile()
                    && !unit.leavesState()
                    && !suite.tests().state().isReader(unit)) {
                warm.controls.passed(List.of(unit));
            }
        }
    }

    public Outcome run(Trial trial) {
        if (owed != null && !(owed.waitsFor(trial) && settersDue(trial).isEmpty())) {
            runOwedControl();
        }
        Set<String> needed = suite.resourcesOf(trial.selection());
        needed.addAll(suite.resourcesOf(Selection.of(settersFor(trial))));
        Outcome outcome = run(trial, needed, false);
        for (int left = Tuning.MOST_REPEATS_ALONE; left > 0 && !blockedOn.isEmpty(); left--) {
            // It was stopped in the middle of a call, which may have left anything half done.
            replace();
            blockedOn.stream().filter(suite::isShared).forEach(needed::add);
            outcome = run(trial, needed, true);
        }
        return outcome;
    }

    /** Runs these tests on the warm JVM with no mutant in, unless that would only repeat a pass. */
    public Outcome warmControl(Selection tests) {
        List<TestUnit> units = tests.units(suite.tests());
        if (warm != null && owed == null && warm.controls.wouldPass(units)) {
            return Outcome.nothingFailed();
        }
        Outcome outcome = run(new Trial(Trial.CONTROL, Freshness.WARM, tests).control());
        if (outcome.passed() && warm != null && changedNothingWatched(outcome) && !calledOutward) {
            warm.controls.passed(units);
        }
        return outcome;
    }

    /**
     * Puts off the control of a catch that the warm JVM has just made. Empty if it should run now,
     * or would cost nothing.
     */
    public Optional<OwedControl> oweControl(Selection culprit) {
        List<TestUnit> units = culprit.units(suite.tests());
        if (warm == null || !calledOutward || units.size() != 1 || !canWait(units.get(0))) {
            return Optional.empty();
        }
        if (owed == null) {
            owed = new OwedControl(units.get(0));
        }
        return Optional.of(owed).filter(control -> control.takes(culprit));
    }

    public void runOwedControl() {
        OwedControl due = owed;
        if (due != null) {
            run(new Trial(Trial.CONTROL, Freshness.WARM, due.selection()).control());
            due.lose();
            owed = null;
        }
    }

    /** A server stays locked through all of a mutant's trials, since they leave state there. */
    public void unlockServers() {
        suite.locks().releaseAll(this);
    }

    /** The next trial gets a new JVM. */
    public void replace() {
        if (warm != null) {
            warm.jvm.close();
        }
        warm = null;
        if (owed != null) {
            owed.lose();
        }
        owed = null;
    }

    @Override
    public void close() {
        if (warm != null) {
            warm.jvm.finish();
        }
        warm = null;
    }

    private Outcome run(Trial trial, Set<String> needed, boolean alone) {
        suite.locks().acquire(this, needed);
        try {
            long start = System.nanoTime();
            boolean onWarmJvm = !trial.needsNewJvm(suite.tests(), suite.loadersWork());
            Result result = survivingLosses(trial, onWarmJvm, access(trial, needed, alone));
            if (trial.mutant() == Trial.CONTROL
                    && lastStart == Freshness.JVM
                    && result.failures.isEmpty()) {
                suite.tests().state().sawUnmutated(result.changedEnvironment);
            }
            boolean portLeft = !suite.holdsPort() && onWarmJvm && Locks.anyPortBound(needed);
            LeftBehind left = LeftBehind.by(trial, result, suite, portLeft);
            Outcome outcome = new Outcome(result, left.traces(), lastStart);
            calledOutward = result.calledOutward || !suite.seesEveryOutwardCall();
            if (owed != null) {
                owed.hear(trial, result, suite.tests());
                owed = owed.state() == OwedControl.State.OPEN ? owed : null;
            }
            if (warm != null && !changedNothingWatched(outcome)) {
                warm.controls.forget();
            } else if (warm != null && calledOutward) {
                warm.controls.forgetOutward();
            }
            if (warm != null && onWarmJvm && !warm.survives(trial, result, left)) {
                replace();
            }
            jvms.finished(number, trial, outcome, System.nanoTime() - start);
            return outcome;
        } finally {
            suite.locks().releaseAllButServers(this);
        }
    }

    private boolean canWait(TestUnit test) {
        SharedState state = suite.tests().state();
        return !test.varies()
                && !test.fragile()
                && !state.isReader(test)
                && state.resources(test).isEmpty();
    }

    private FileAccess access(Trial trial, Set<String> needed, boolean alone) {
        List<TestUnit> units =
                needed.isEmpty() ? List.of() : trial.selection().units(suite.tests());
        return new FileAccess(
                trial.mutant() == Trial.CONTROL
                        ? FileAccess.Purpose.UNMUTATED
                        : FileAccess.Purpose.MUTATED,
                alone,
                units.stream()
                        .flatMap(unit -> suite.tests().state().createdFiles(unit).stream())
                        .collect(Collectors.toSet()),
                name -> !suite.isShared(name) || suite.locks().tryAcquire(this, name) || alone);
    }

    private boolean changedNothingWatched(Outcome outcome) {
        Result result = outcome.result();
        return suite.seesEveryOutwardCall()
                && !outcome.leftTraces()
                && result.changedFields.length == 0
                && result.changedEnvironment.isEmpty();
    }

    /** A lost worker is never a verdict, unless the mutant brings it down time after time. */
    private Result survivingLosses(Trial trial, boolean onWarmJvm, FileAccess access) {
        int crashes = 0;
        for (int losses = 1; ; losses++) {
            blockedOn = Set.of();
            lastStart = Freshness.JVM;
            try {
                return onWarmJvm ? onWarmJvm(trial, access) : onNewJvm(trial, access);
            } catch (WorkerLost lost) {
                replace();
                crashes += lost.fromOutside() ? 0 : 1;
                if (crashes == 2 && trial.mutant() != Trial.CONTROL) {
                    return crashed(lost);
                }
                if (crashes == 2 || losses == Tuning.MOST_LOSSES) {
                    throw lost.explained();
                }
            }
        }
    }

    private Result onWarmJvm(Trial trial, FileAccess access) throws WorkerLost {
        if (warm != null && !suite.loadersWork() && warm.isSpoiledFor(trial, suite.tests())) {
            replace();
        }
        boolean used = warm != null;
        if (warm == null) {
            warm = new WarmJvm(jvms.start(number));
        }
        if (!runSetters(warm, trial, access)) {
            replace();
            used = false;
            warm = new WarmJvm(jvms.start(number));
        }
        Task.State classes = warm.classesFor(trial, suite.tests());
        if (used) {
            lastStart = classes == Task.State.WARM ? Freshness.WARM : Freshness.LOADER;
        }

        return runOn(warm.jvm, trial, classes, access);
    }

    /**
     * A test may find a library as an earlier test has set it, once and for all. Answers whether
     * the JVM can go on.
     */
    private boolean runSetters(WarmJvm on, Trial trial, FileAccess access) throws WorkerLost {
        List<TestUnit> due = settersDue(trial);
        on.setters.addAll(due);
        if (due.isEmpty()) {
            return true;
        }
        long start = System.nanoTime();
        Trial setters =
                new Trial(Trial.CONTROL, Freshness.WARM, Selection.of(due))
                        .control()
                        .with(Trial.Option.ALL_FAILURES);
        FileAccess unmutated =
                new FileAccess(
                        FileAccess.Purpose.UNMUTATED, access.alone(), Set.of(), access.lock());
        Result result = runOn(on.jvm, setters, on.classesFor(setters, suite.tests()), unmutated);
        on.controls.forget();
        if (result.failures.isEmpty()) {
            suite.tests().state().sawUnmutated(result.changedEnvironment);
        }
        jvms.finished(
                number,
                setters,
                new Outcome(result, Outcome.Traces.NONE, Freshness.WARM),
                System.nanoTime() - start);
        return !result.retire;
    }

    private List<TestUnit> settersDue(Trial trial) {
        Set<TestUnit> done = warm == null ? Set.of() : warm.setters;
        return settersFor(trial).stream().filter(unit -> !done.contains(unit)).toList();
    }

    private List<TestUnit> settersFor(Trial trial) {
        return trial.selection().isSuite()
                ? List.of()
                : suite.tests().libraries().settersBefore(trial.selection().units(suite.tests()));
    }

    private Result onNewJvm(Trial trial, FileAccess access) throws WorkerLost {
        if (suite.holdsPort()) {
            replace();
        }
        try (TestJvms.Jvm fresh =
                trial.has(Trial.Option.PLAIN) ? jvms.startPlain(number) : jvms.start(number)) {
            return runOn(fresh, trial, Task.State.WARM, access);
        }
    }

    private Result runOn(TestJvms.Jvm jvm, Trial trial, Task.State classes, FileAccess access)
            throws WorkerLost {
        Result result = jvm.run(trial, classes, access);
        blockedOn = jvm.blockedOn();
        return result;
    }

    private static Result crashed(WorkerLost lost) {
        Failure failure = new Failure();
        failure.kind = Failure.Kind.EXITED;
        failure.detail = String.valueOf(lost.getMessage());
        failure.mutantRan = true;
        Result result = new Result();
        result.failures.add(failure);
        result.retire = true;
        return result;
    }
}
