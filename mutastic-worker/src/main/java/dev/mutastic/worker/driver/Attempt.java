package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.CommandOperands;
import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.Entered;
import dev.mutastic.worker.agent.InputLog;
import dev.mutastic.worker.agent.LibraryCommands;
import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.agent.Transactions;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Limits;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import dev.mutastic.worker.protocol.UniqueIds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** One task in progress: follows the framework's events, sets limits, and notes what fails. */
final class Attempt {
    private final Task task;
    private final Result result;
    private final boolean alwaysMutated;
    private final boolean instrumented;
    private final @Nullable Recorder recorder;
    private final TestThreads threads = new TestThreads();
    private final Set<String> leftOut;
    private final Map<String, Task.Selected> selected = new HashMap<>();
    private final Set<String> accounted = new HashSet<>();
    private final SetUps setUps = new SetUps(selected.keySet(), accounted);
    private final Set<String> reached = new LinkedHashSet<>();
    private final List<TestIdentifier> running = new ArrayList<>();
    private @Nullable TestPlan plan;
    private @Nullable ConfigurationParameters settings;
    private volatile Limits limits;
    private volatile long since = System.nanoTime();
    private volatile boolean over;
    private final long began = System.nanoTime();

    Attempt(Task task, Result result, Plan plan) {
        this.task = task;
        this.result = result;
        this.instrumented = plan.form != Form.PLAIN;
        this.alwaysMutated = plan.form == Form.PLAIN && plan.mutant >= 0;
        this.recorder = task.record ? new Recorder(result, plan.serial) : null;
        this.leftOut = new HashSet<>(task.leftOut);
        this.limits = task.limits;
        InputLog.nextTask();
        Steps.testsRunOn(threads.own(), threads::besideCurrent);
        Steps.handOverLongRuns(task.handsOver);
        limit(task.limits);
    }

    synchronized void expect(List<Task.Selected> launch) {
        for (Task.Selected test : launch) {
            selected.put(test.id, test);
        }
        limit(task.limits);
    }

    /** Whether the test ran, or the framework said why it would not. */
    synchronized boolean isAccountedFor(String id) {
        return UniqueIds.isUnder(id, accounted);
    }

    boolean over() {
        return over;
    }

    TestThreads threads() {
        return threads;
    }

    Limits limits() {
        return limits;
    }

    /** When the current limits began to count, by {@link System#nanoTime}. */
    long since() {
        return since;
    }

    /** Whether the mutant has been told to unwind. */
    boolean halted() {
        return Steps.overrun() != null
                || (Effects.armed() && (Effects.exit() != null || Effects.refusal() != null));
    }

    synchronized void configured(ConfigurationParameters requested) {
        settings = requested;
    }

    /** The name is empty if no one class was being looked at. */
    synchronized void discovered(String className) {
        since = System.nanoTime();
        if (recorder != null) {
            recorder.discovered(className);
        }
    }

    synchronized void planned(TestPlan next) {
        plan = next;
        running.clear();
        if (recorder != null && settings != null) {
            recorder.planned(next, settings);
        }
    }

    synchronized void started(TestIdentifier test) {
        if (over) {
            return;
        }
        running.add(test);
        CommandOperands.nowIn(test.getUniqueId());
        Task.Selected chosen = selected.get(test.getUniqueId());
        if (chosen != null && accounted.add(chosen.id)) {
            result.started.add(chosen.id);
        }
        if (recorder != null) {
            recorder.started(test);
        } else {
            if (setUps.started(test) && task.notesContents) {
                LibraryCommands.takeContents();
            }
        }
        noteReach(test.getUniqueId(), false);
        if (recorder == null && !result.mutantRan) {
            // What a set-up commits, as it makes the tables, is no doing of the mutant's.
            Transactions.take();
        }
        limit(chosen == null ? limitsByName(test).orElse(limits) : chosen.limits);
    }

    synchronized void skipped(TestIdentifier test) {
        accounted.add(test.getUniqueId());
        if (task.ordinary && plan != null) {
            Counts.skipped(test, plan, result);
        }
        if (recorder != null) {
            recorder.skipped(test);
        } else if (plan != null && !over) {
            setUps.finished(test, plan, false);
        }
    }

    synchronized void finished(TestIdentifier test, TestExecutionResult outcome) {
        if (over) {
            return;
        }
        String id = test.getUniqueId();
        noteReach(id, selected.containsKey(id));
        if (test.isTest()) {
            result.testsRun++;
        }
        // The recorder starts the counts anew.
        Throwable thrown = outcome.getThrowable().orElse(null);
        boolean slow =
                outcome.getStatus() == TestExecutionResult.Status.FAILED
                        && Slowness.mayExplain(thrown, limits.usualSteps);
        if (recorder != null) {
            recorder.finished(test, nearestKnown(id, recorder));
        }
        if (task.ordinary && plan != null) {
            Counts.finished(test, outcome, plan, result);
        }
        boolean failed = outcome.getStatus() == TestExecutionResult.Status.FAILED;
        if (halted() && UniqueIds.isUnder(id, leftOut)) {
            Effects.forgive();
            Steps.forgive();
        } else if (halted()) {
            fail(haltFailure(!failed), test);
        } else if (failed && !UniqueIds.isUnder(id, leftOut) && !isVanishedTest(thrown)) {
            Failure failure = Failures.of(thrown, task.mutant < 0);
            failure.mayBeSlowness = slow && instrumented;
            fail(failure, test);
        }
        if (outcome.getStatus() != TestExecutionResult.Status.SUCCESSFUL
                && !isVanishedTest(thrown)) {
            accounted.add(id);
        }
        if (!over
                && task.buildSeconds > 0
                && System.nanoTime() - began > task.buildSeconds * 1_000_000_000L) {
            Failure tooLate = new Failure();
            tooLate.kind = Failure.Kind.OUT_OF_TIME;
            fail(tooLate, test);
        }
        running.remove(test);
        CommandOperands.nowIn(test.getParentId().orElse(""));
        if (task.notesContents && !over && selected.containsKey(id)) {
            result.storedContents.put(id, LibraryCommands.takeContents());
        }
        if (recorder == null && plan != null && !result.retire) {
            setUps.finished(test, plan, over);
        }
        limit(selected.containsKey(id) || limitsByName(test).isPresent() ? task.limits : limits);
    }

    private Optional<Limits> limitsByName(TestIdentifier test) {
        return plan == null || task.limitsByName.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(task.limitsByName.get(TestIdentities.of(test, plan)));
    }

    /** Something was thrown out of the framework itself, as an exhausted heap is. */
    synchronized void escaped(Throwable thrown) {
        if (!over) {
            fail(halted() ? haltFailure(false) : Failures.of(thrown, true), innermost());
        }
        over = true;
    }

    /** For the watchdog, while the tests are still running. */
    synchronized Result abandon(boolean waitedTooLong) {
        if (!over) {
            Failure failure = new Failure();
            failure.kind = Failure.Kind.OUT_OF_TIME;
            failure.where = Threads.where(threads.own());
            failure.waitedTooLong = waitedTooLong;
            boolean mayYetPass = new ThreadActivity(threads.own()).waitsWithLimit();
            fail(halted() ? haltFailure(mayYetPass) : failure, innermost());
        }
        result.retire = true;
        noteEntered();
        noteInputs();
        return result;
    }

    /** Initialisers that run as the coverage pass repeats tests are left for the next trial. */
    void noteEntered() {
        result.entered = Entered.take();
        if (!task.record || task.launches.isEmpty()) {
            result.initialisers = Entered.takeInitialisers();
        }
    }

    synchronized void close() {
        if (!over && halted()) {
            fail(haltFailure(true), null);
        }
        noteReach("", false);
        result.reached.addAll(reached);
        noteInputs();
        over = true;
        if (recorder != null) {
            recorder.close();
        }
    }

    private void noteInputs() {
        result.inputs = InputLog.take();
        result.inputsKnown = true;
    }

    private void fail(Failure failure, @Nullable TestIdentifier test) {
        noteReach("", false);
        failure.mutantRan = result.mutantRan || alwaysMutated;
        failure.pastBudget = Steps.overBudget();
        if (test != null && plan != null) {
            failure.id = test.getUniqueId();
            failure.test = TestIdentities.of(test, plan);
        }
        result.failures.add(failure);
        result.retire |= failure.exceptions.contains(OutOfMemoryError.class.getName());
        if (task.stopAtFailure || failure.kind != Failure.Kind.THREW) {
            // What is left of the launch is clean-up, which should see the real code.
            over = true;
            Switch.stopped = true;
            Switch.on = Switch.OFF;
            Steps.forgive();
            limit(task.limits);
        }
    }

    private Failure haltFailure(boolean passed) {
        Failure failure = new Failure();
        Steps.Overrun overrun = Steps.overrun();
        String refusal = Effects.refusal();
        if (refusal != null) {
            failure.kind = Failure.Kind.REFUSED;
            failure.detail = refusal;
        } else if (overrun != null) {
            failure.kind = Failure.Kind.OUT_OF_STEPS;
            failure.unfinished = overrun.unfinished;
            failure.where = Threads.where(overrun.stack);
            failure.inBackground = overrun.unawaited || (passed && overrun.thread != threads.own());
        } else {
            failure.kind = Failure.Kind.EXITED;
            failure.thrower = Failure.Thrower.CODE;
            failure.detail = String.valueOf(Effects.exit());
        }
        return failure;
    }

    private void limit(Limits next) {
        limits = next;
        since = System.nanoTime();
        if (recorder == null) {
            Steps.allow(
                    next.turns,
                    next.work,
                    next.numeric,
                    next.grace ? task.timeoutFactor : Steps.NO_GRACE);
        }
    }

    /** Credits the selected tests in or around {@code id} if the mutant has just differed. */
    private void noteReach(String id, boolean endsUnit) {
        if (!Switch.takeRan()) {
            return;
        }
        result.mutantRan = true;
        if (!Switch.takeDiffered()) {
            return;
        }
        if (!(task.testsStandAlone && endsUnit)) {
            CommandOperands.mutantDiffered();
        }
        reached.add(id);
        if (!running.isEmpty() && !selected.containsKey(id)) {
            for (TestIdentifier around : running) {
                if (selected.containsKey(around.getUniqueId())) {
                    reached.add(around.getUniqueId());
                }
            }
        }
    }

    private @Nullable TestIdentifier innermost() {
        return running.isEmpty() ? null : running.get(running.size() - 1);
    }

    /** JUnit 4 reports a selected test that no longer exists as a failure. */
    private static boolean isVanishedTest(@Nullable Throwable thrown) {
        return thrown != null
                && thrown.getClass() == Exception.class
                && String.valueOf(thrown.getMessage()).startsWith("No tests found matching");
    }

    private static String nearestKnown(String id, Recorder recorder) {
        String at = id;
        while (!at.isEmpty() && !recorder.knows(at)) {
            at = UniqueIds.parent(at);
        }
        return at;
    }
}
