package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of the places where tests run side by side: a warm JVM, and fresh ones as needed. It sees to
 * it that nothing watched passes from one trial to the next.
 */
public final class Lane implements AutoCloseable {
    private final SuiteState suite;
    private final TestJvms jvms;
    private final int number;
    private final Setters setters;

    /** The JVM of the last trial that did not get a new one. */
    private @Nullable WarmJvm warm;

    /**
     * Restarted applications have a JVM to themselves. This is whichever of the two is not in use.
     */
    private @Nullable WarmJvm resting;

    private boolean restarting;
    private Set<String> blockedOn = Set.of();
    private Freshness lastStart = Freshness.JVM;

    /** {@code number} counts from 1. */
    public Lane(SuiteState suite, TestJvms jvms, int number) {
        this.suite = suite;
        this.jvms = jvms;
        this.number = number;
        this.setters = new Setters(suite, jvms, number);
    }

    public SuiteState suite() {
        return suite;
    }

    /** Takes over a JVM that has run these tests with no mutant in. */
    public void adopt(TestJvms.Jvm jvm, List<TestUnit> ran) {
        restarting = ran.stream().anyMatch(TestUnit::storesAgain);
        warm = WarmJvm.after(ran, jvm, suite.tests());
    }

    /** No more warm trials are planned, so their JVM may as well restart the application. */
    public void endWarmTrials() {
        runOwedControls();
        use(false);
        if (resting == null && suite.restartsWork()) {
            restarting = true;
        }
    }

    public Outcome run(Trial trial) {
        Outcome outcome = runOnce(trial);
        if (outcome.result().failures.stream().noneMatch(failure -> failure.unfinished)) {
            return outcome;
        }
        // A test that fails before its long loop has lacked something in the new JVM.
        Outcome fast = runOnce(trial.optimised());
        return fast.result().failures.stream().allMatch(failure -> failure.pastBudget)
                ? fast
                : runOnce(trial.with(Trial.Option.NO_HAND_OVER));
    }

    private Outcome runOnce(Trial trial) {
        if (!trial.needsNewJvm(suite.tests(), suite.loadersWork())) {
            use(trial.has(Trial.Option.RESTARTED));
            if (warm != null
                    && warm.owed != null
                    && !(warm.owed.waitsFor(trial) && setters.due(trial, warm).isEmpty())) {
                runOwedControl();
            }
        }
        Set<String> needed = suite.resourcesOf(trial.selection());
        needed.addAll(suite.resourcesOf(Selection.of(setters.before(trial))));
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
        use(false);
        if (warm != null && warm.owed == null && warm.controls.wouldPass(units)) {
            return Outcome.nothingFailed();
        }
        Trial control = new Trial(Trial.CONTROL, Freshness.WARM, tests).control();
        Outcome outcome = run(control);
        if (outcome.passed()
                && warm != null
                && warm.isAsBeforeLastTrial()
                && !control.needsNewJvm(suite.tests(), true)) {
            warm.controls.passed(units);
        }
        return outcome;
    }

    /**
     * Puts off the control of the catch that was just made. Empty if it should run now, or would
     * cost nothing.
     */
    public Optional<OwedControl> owe(Trial control) {
        List<TestUnit> units = control.selection().units(suite.tests());
        if (warm == null
                || warm.ended
                || !warm.calledOutward()
                || restarting != control.has(Trial.Option.RESTARTED)
                || !suite.resourcesOf(control.selection()).isEmpty()
                || !(restarting || (units.size() == 1 && standsAlone(units.get(0))))) {
            return Optional.empty();
        }
        if (warm.owed == null) {
            warm.owed = new OwedControl(control);
        }
        return Optional.of(warm.owed).filter(owed -> owed.takes(control));
    }

    public void runOwedControls() {
        for (boolean restarted : List.of(!restarting, restarting)) {
            use(restarted);
            runOwedControl();
        }
    }

    /** A server stays locked through all of a mutant's trials, since they leave state there. */
    public void unlockServers() {
        suite.locks().releaseAll(this);
    }

    /** Of these lanes' JVMs, the one that has run most tests. No more trials may follow. */
    public static Optional<Worker> warmestOf(List<Lane> lanes) {
        return lanes.stream()
                .flatMap(lane -> Stream.of(lane.warm, lane.resting))
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingLong(WarmJvm::testsRun).reversed())
                .flatMap(each -> each.jvm.worker().stream())
                .filter(Worker::isAlive)
                .findFirst();
    }

    /** The next trial of the same kind as the last gets a new JVM. */
    public void replace() {
        if (warm != null) {
            warm.jvm.close();
            if (warm.owed != null) {
                warm.owed.lose();
            }
        }
        warm = null;
    }

    @Override
    public void close() {
        Stream.of(warm, resting).filter(Objects::nonNull).forEach(each -> each.jvm.finish());
        warm = null;
        resting = null;
    }

    private void use(boolean restarted) {
        if (restarted != restarting) {
            WarmJvm last = warm;
            warm = resting;
            resting = last;
            restarting = restarted;
        }
    }

    private void runOwedControl() {
        if (warm != null && warm.owed != null) {
            run(warm.owed.trial());
        }
    }

    private Outcome run(Trial trial, Set<String> needed, boolean alone) {
        suite.locks().acquire(this, needed);
        try {
            long start = System.nanoTime();
            boolean onWarmJvm = !trial.needsNewJvm(suite.tests(), suite.loadersWork());
            Result result = survivingLosses(trial, onWarmJvm, access(trial, needed, alone));
            if (trial.mutant() == Trial.CONTROL
                    && (lastStart == Freshness.JVM || trial.has(Trial.Option.RESTARTED))
                    && result.failures.isEmpty()) {
                suite.tests().state().sawUnmutated(result.changedEnvironment);
            }
            boolean portLeft = !suite.holdsPort() && onWarmJvm && Locks.anyPortBound(needed);
            LeftBehind left = LeftBehind.by(trial, result, suite, portLeft);
            Outcome outcome = new Outcome(result, left.traces(), lastStart);
            if (warm != null && onWarmJvm) {
                boolean badRestart =
                        (trial.has(Trial.Option.RESTARTED) || warm.hasRestarted())
                                && (trial.mutant() == Trial.CONTROL
                                        ? !outcome.passed()
                                        : !restarting && result.metEarlierState);
                if (badRestart) {
                    suite.restartFailed();
                }
                warm.hear(trial, outcome, suite);
                if (!warm.survives(trial, result, left, suite.restartsWork()) || badRestart) {
                    replace();
                } else if (left.spoiledJvm()) {
                    warm.endApplication();
                }
            }
            jvms.finished(number, trial, outcome, System.nanoTime() - start);
            return outcome;
        } finally {
            suite.locks().releaseAllButServers(this);
        }
    }

    private boolean standsAlone(TestUnit test) {
        return !test.varies() && !test.fragile() && !suite.tests().state().isReader(test);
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
        // A new application has met as little as a new JVM has.
        boolean used = warm != null && (restarting || !warm.ended);
        if (warm == null) {
            warm = new WarmJvm(jvms.start(number));
        }
        warm.ended = false;
        if (!setters.runDue(trial, warm, access)) {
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

    private Result onNewJvm(Trial trial, FileAccess access) throws WorkerLost {
        if (suite.holdsPort()) {
            replace();
        }
        try (TestJvms.Jvm fresh =
                trial.has(Trial.Option.PLAIN)
                        ? jvms.startPlain(number)
                        : trial.has(Trial.Option.OPTIMISED)
                                ? jvms.startOptimised(number)
                                : jvms.start(number)) {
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
