package dev.mutastic.core.trial;

import dev.mutastic.core.coverage.Freshness;
import dev.mutastic.core.coverage.SharedState;
import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.files.Access;
import dev.mutastic.core.fork.Worker;
import dev.mutastic.core.fork.WorkerLost;
import dev.mutastic.core.fork.Workers;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One of the places where tests run side by side: a warm worker, and fresh ones as needed. */
public final class Lane implements AutoCloseable {
    private static final int MOST_LOSSES = 5;
    private static final int MOST_LOADERS = 300;
    private static final int MOST_LEAKED_THREADS = 50;

    private final Suite suite;
    private final Workers workers;
    private final int number;
    private final Set<Object> spoiled = new HashSet<>();
    private final Vouchers vouchers = new Vouchers();
    private @Nullable Worker warm;
    private Set<String> blockedOn = Set.of();
    private boolean planned;
    private boolean renew;
    private int loaders;
    private int leakedThreads;

    /** {@code number} counts from 1. */
    public Lane(Suite suite, Workers workers, int number) {
        this.suite = suite;
        this.workers = workers;
        this.number = number;
    }

    /** Takes over a worker that has just started, or the one that ran the coverage pass. */
    public void adopt(Worker worker, boolean recorded) {
        warm = worker;
        planned = recorded;
        if (recorded) {
            worker.tell(Form.SWITCHED);
        }
    }

    public Outcome run(Trial trial) {
        Set<String> needed = suite.resourcesOf(trial.selection());
        Outcome outcome = run(trial, needed, false);
        if (!blockedOn.isEmpty()) {
            // It was stopped in the middle of a call, which may have left anything half done.
            replace();
            blockedOn.stream().filter(suite::isShared).forEach(needed::add);
            outcome = run(trial, needed, true);
        }
        return outcome;
    }

    /** A server stays locked through all of a mutant's trials, since they leave state there. */
    public void unlockServers() {
        suite.resources().releaseAll(this);
    }

    private Outcome run(Trial trial, Set<String> needed, boolean alone) {
        suite.resources().acquire(this, needed);
        try {
            long start = System.nanoTime();
            Result result = survivingLosses(trial, access(trial, needed, alone));
            suite.leftovers().note(result);
            boolean portLeft =
                    !suite.holdsPort() && isOnWarmJvm(trial) && Resources.anyPortBound(needed);
            Outcome outcome = new Outcome(result, tidy(trial, result, portLeft));
            if (!changedNothing(outcome)) {
                vouchers.voidAll();
            }
            TrialLog.note(suite, number, trial, outcome, System.nanoTime() - start);
            if (trial.freshness() != Freshness.WARM) {
                workers.freshStateNanos().add(System.nanoTime() - start);
            }
            return outcome;
        } finally {
            suite.resources().releaseAllButServers(this);
        }
    }

    private Access access(Trial trial, Set<String> needed, boolean alone) {
        List<TestUnit> units =
                needed.isEmpty() ? List.of() : trial.selection().units(suite.coverage());
        return new Access(
                trial.mutant() == Trial.CONTROL ? Access.Purpose.UNMUTATED : Access.Purpose.MUTATED,
                alone,
                units.stream()
                        .flatMap(unit -> suite.coverage().state().createdFiles(unit).stream())
                        .collect(Collectors.toSet()),
                name -> !suite.isShared(name) || suite.resources().tryAcquire(this, name) || alone);
    }

    /** Whether these tests pass on the warm worker with no mutant in. */
    public boolean passesWarm(Selection tests) {
        List<TestUnit> units = tests.units(suite.coverage());
        if (vouchers.redeem(units)) {
            return true;
        }
        Outcome outcome = run(new Trial(Trial.CONTROL, Freshness.WARM, tests).control());
        if (outcome.passed() && warm != null && changedNothing(outcome)) {
            vouchers.passed(units);
        }
        return outcome.passed();
    }

    /** The next trial gets a new JVM. */
    public void replace() {
        if (warm != null) {
            warm.close();
        }
        warm = null;
        planned = false;
        renew = false;
        loaders = 0;
        leakedThreads = 0;
        spoiled.clear();
        vouchers.voidAll();
    }

    @Override
    public void close() {
        if (warm != null && planned) {
            warm.finish();
        }
        replace();
    }

    private boolean changedNothing(Outcome outcome) {
        Result result = outcome.result();
        return !result.contact
                && suite.instrumenter().seesEveryContact()
                && !outcome.leftTraces()
                && result.changedFields.length == 0
                && result.changedEnvironment.isEmpty();
    }

    /** A lost worker is never a verdict, unless the mutant brings it down time after time. */
    private Result survivingLosses(Trial trial, Access access) {
        int crashes = 0;
        for (int losses = 1; ; losses++) {
            blockedOn = Set.of();
            try {
                return isOnWarmJvm(trial) ? onWarmJvm(trial, access) : onFreshJvm(trial, access);
            } catch (WorkerLost lost) {
                replace();
                crashes += lost.fromOutside() ? 0 : 1;
                if (crashes == 2 && trial.mutant() != Trial.CONTROL) {
                    return crashed(lost);
                }
                if (crashes == 2 || losses == MOST_LOSSES) {
                    throw lost.explained();
                }
            }
        }
    }

    private boolean isOnWarmJvm(Trial trial) {
        return trial.freshness() == Freshness.WARM
                || (trial.freshness() == Freshness.LOADER && suite.loadersWork());
    }

    private Result onWarmJvm(Trial trial, Access access) throws WorkerLost {
        Task task = suite.task(trial);
        if (trial.freshness() == Freshness.LOADER) {
            task.state = Task.State.THROWAWAY;
        } else if (renew || readsSpoiledState(trial)) {
            if (suite.loadersWork()) {
                task.state = Task.State.RENEWED;
            } else {
                replace();
            }
            renew = false;
            spoiled.clear();
            vouchers.voidAll();
        }
        if (warm == null) {
            warm = workers.start(suite.setup(), number);
        }
        if (!planned) {
            warm.tell(suite.plan(trial));
            planned = true;
        }
        loaders += task.state == Task.State.WARM ? 0 : 1;
        return runOn(warm, task, access);
    }

    private Result onFreshJvm(Trial trial, Access access) throws WorkerLost {
        if (suite.holdsPort()) {
            replace();
        }
        try (Worker fresh = workers.start(suite.setup(), number)) {
            fresh.tell(suite.plan(trial));
            return runOn(fresh, suite.task(trial), access);
        }
    }

    private Result runOn(Worker worker, Task task, Access access) throws WorkerLost {
        Result result = worker.run(task, access);
        blockedOn = worker.blockedOn();
        return result;
    }

    private boolean readsSpoiledState(Trial trial) {
        return !spoiled.isEmpty()
                && trial.selection().units(suite.coverage()).stream()
                        .anyMatch(
                                unit ->
                                        !Collections.disjoint(
                                                spoiled, suite.coverage().state().readBy(unit)));
    }

    /** Sees to it that nothing the trial left can reach the next, and says what it left. */
    private Outcome.Traces tidy(Trial trial, Result result, boolean portLeft) {
        SharedState state = suite.coverage().state();
        List<TestUnit> units = trial.selection().units(suite.coverage());
        boolean mutated = result.mutantRan || !result.failures.isEmpty();
        List<Integer> changed =
                Arrays.stream(result.changedFields).filter(state::isInherited).boxed().toList();
        boolean strayField =
                mutated
                        && changed.stream()
                                .anyMatch(
                                        field ->
                                                units.stream()
                                                        .noneMatch(
                                                                unit ->
                                                                        state.changedBy(unit)
                                                                                .contains(field)));
        boolean strayFixture =
                mutated && Arrays.stream(result.disturbedFields).anyMatch(state::isFixture);
        boolean strayThread = !suite.baseline().threads().containsAll(result.leakedThreads);
        boolean strayEnvironment =
                !state.isUsualEnvironment(
                        result.failures.isEmpty() ? units : List.of(), result.changedEnvironment);
        if (isOnWarmJvm(trial)) {
            if (trial.freshness() == Freshness.WARM && mutated) {
                spoiled.addAll(changed);
            }
            renew |= (strayField || result.spoiledClass) && trial.freshness() == Freshness.WARM;
            leakedThreads += result.leakedThreads.size();
            if (result.retire
                    || strayThread
                    || portLeft
                    || loaders > MOST_LOADERS
                    || leakedThreads > MOST_LEAKED_THREADS) {
                replace();
            }
        }
        // In fresh state, a mutant in an initialiser is expected to leave its mark there.
        if (strayField
                || strayFixture
                || (result.spoiledClass && trial.freshness() == Freshness.WARM)
                || strayThread
                || portLeft) {
            return Outcome.Traces.STATE;
        }
        return strayEnvironment ? Outcome.Traces.SETTINGS : Outcome.Traces.NONE;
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
