package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Limits;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import dev.mutastic.worker.protocol.UniqueIds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs a suite with no mutant in, first on a cold JVM and in Surefire's order, and learns from it.
 */
public final class CoveragePass {
    private static final int FAILURES_SHOWN = 5;
    private static final long RERUN_MILLIS = 10_000;

    private static final FileAccess AGAIN = FileAccess.of(FileAccess.Purpose.UNMUTATED);

    private final Worker worker;
    private final Supplier<Worker> plainWorker;
    private final Instrumenter instrumenter;
    private final Path project;
    private final boolean serial;
    private final Map<String, Limits> newTests;
    private final List<Failure> flaky = new ArrayList<>();
    private final List<Failure> failing = new ArrayList<>();
    private final Set<String> threads = new HashSet<>();
    private boolean spent;

    /** Those that can go on by themselves and that each run adds to, which no JVM may keep. */
    private final Set<String> piledUpThreads = new HashSet<>();

    private boolean busy;

    /**
     * The worker must be new. {@code serial} is false to keep the project's parallel settings.
     * {@code newTests} are the suggested ones that are being proved, as {@code Class#method}, with
     * their limits: unlike the project's own, they are not known to end.
     */
    public CoveragePass(
            Worker worker,
            Supplier<Worker> plainWorker,
            Instrumenter instrumenter,
            Path project,
            boolean serial,
            Map<String, Limits> newTests) {
        this.newTests = newTests;
        this.worker = worker;
        this.plainWorker = plainWorker;
        this.instrumenter = instrumenter;
        this.project = project;
        this.serial = serial;
    }

    /**
     * Empty if tests failed that the project runs side by side, and they should be tried that way.
     */
    public Optional<UnmutatedRun> run(boolean skipFailingTests, Consumer<Result> listener)
            throws WorkerLost {
        Plan plan = instrumenter.plan(Form.RECORDING);
        plan.serial = serial;
        plan.readsAdders = false;
        worker.tell(plan);
        Task whole = task(List.of());
        whole.ordinary = true;
        whole.limitsByName = newTests;
        // A new test may also keep one of the project's own waiting for ever.
        newTests.values().stream()
                .findAny()
                .ifPresent(limits -> whole.limits.stuckMillis = limits.stuckMillis);

        Result cold =
                watched(
                        whole,
                        newTests.isEmpty() ? FileAccess.of(FileAccess.Purpose.FIRST_RUN) : AGAIN);

        for (RecordedSpan span : cold.readAdders ? cold.spans : List.<RecordedSpan>of()) {
            span.changedFields =
                    IntStream.concat(
                                    Arrays.stream(span.changedFields),
                                    Arrays.stream(span.countedFields))
                            .toArray();
        }
        threads.addAll(cold.leakedThreads);
        busy = cold.leftBusyThread;
        spent = cold.retire;
        retry(cold.failures);
        List<Failure> excused = excuseProbeFailures(cold);
        listener.accept(cold);
        if (!failing.isEmpty() && cold.parallel && serial) {
            return Optional.empty();
        }
        if (failing.stream().anyMatch(failure -> !skipFailingTests || failure.id.isEmpty())) {
            throw testsFail();
        }
        Set<String> leftOut =
                Stream.concat(flaky.stream(), failing.stream())
                        .map(failure -> discovered(failure.id, cold))
                        .collect(Collectors.toCollection(HashSet::new));
        Stream.concat(flaky.stream(), failing.stream())
                .forEach(failure -> failure.id = discovered(failure.id, cold));
        cold.holderFields = instrumenter.holderFields();
        TestTree tree = new TestTree(cold, leftOut, project);
        for (Failure failure : excused) {
            tree.failsOnProbes(discovered(failure.id, cold));
        }
        leftOut.addAll(tree.failingOnProbes());
        long slowestSetUp =
                tree.units().stream()
                        .mapToLong(unit -> unit.nanosAlone() - unit.nanos())
                        .max()
                        .orElse(0);
        Map<Integer, Freshness> oneTime;
        try {
            SecondPass second = new SecondPass(tree, units -> rerun(units, leftOut));
            oneTime = OneTimeCode.find(tree, instrumenter, second);
            second.findWhatIsStored();
        } catch (CompletionException e) {
            throw (WorkerLost) Objects.requireNonNull(e.getCause());
        }
        return Optional.of(
                new UnmutatedRun(
                        new Coverage(tree, instrumenter, oneTime),
                        new EnteredCode(tree, cold, instrumenter, oneTime.keySet()),
                        new VaryingMarks(cold.spans),
                        cold.jdk,
                        serial,
                        flaky,
                        failing,
                        threads,
                        cold.readInput,
                        cold.readAdders,
                        cold.statistics,
                        slowestSetUp));
    }

    /** Whether the worker must be finished, and run no mutants. */
    public boolean spentWorker() {
        return spent || busy || !piledUpThreads.isEmpty() || worker.owesOrderlyEnd();
    }

    private void retry(List<Failure> failures) throws WorkerLost {
        Map<String, Failure> byTest = new LinkedHashMap<>();
        failures.forEach(failure -> byTest.putIfAbsent(failure.id, failure));
        for (Failure failure : byTest.values()) {
            boolean passes = !spent && !failure.id.isEmpty() && passes(failure);
            (passes ? flaky : failing).add(failure);
        }
    }

    /** A test that passed when it ran again is flaky, unless it only needed compiled code. */
    private List<Failure> excuseProbeFailures(Result cold) throws WorkerLost {
        Stream<Failure> whileCold =
                flaky.stream()
                        .filter(
                                failure ->
                                        failure.mayBeSlowness
                                                || failure.exceptions.contains(
                                                        StackOverflowError.class.getName()));
        Plan plain = instrumenter.plan(Form.PLAIN);
        plain.serial = serial;
        List<Failure> excused =
                ProbeFailures.among(
                        Stream.concat(failing.stream(), whileCold)
                                .filter(failure -> !failure.id.isEmpty())
                                // A suggestion is not worth another JVM.
                                .filter(failure -> !newTests.containsKey(failure.test))
                                .toList(),
                        plainWorker,
                        plain);
        failing.removeAll(excused);
        flaky.removeAll(excused);
        ProbeFailures.excuse(excused, cold);
        return excused;
    }

    /** A test that draws on chance gets more tries, since failing twice says little of it. */
    private boolean passes(Failure failure) throws WorkerLost {
        long start = System.nanoTime();
        for (int tries = 1; ; tries++) {
            Task alone = task(List.of(failure.id));
            alone.launches.get(0).get(0).limits = newTests.getOrDefault(failure.test, alone.limits);
            Result again = worker.run(alone, AGAIN);
            spent |= again.retire;
            if (again.failures.isEmpty()) {
                return !again.missing && again.testsRun > 0;
            }
            if (spent
                    || tries == Tuning.FLAKY_REPEATS
                    || System.nanoTime() - start > Tuning.FLAKY_NANOS
                    || again.spans.stream().allMatch(span -> span.marks.isEmpty())) {
                return false;
            }
        }
    }

    /** A test that cannot be repeated may hang the second time, so this run has a limit. */
    private Result rerun(List<TestUnit> units, Set<String> leftOut) {
        if (spent) {
            return new Result();
        }
        Task task = task(units.stream().map(TestUnit::id).toList());
        task.leftOut = List.copyOf(leftOut);
        long slowest =
                TimeUnit.NANOSECONDS.toMillis(
                        units.stream().mapToLong(TestUnit::nanosAlone).max().orElse(0));
        task.limits.millis = RERUN_MILLIS + 10 * slowest;
        task.limits.stuckMillis = 1_000 + 2 * slowest;
        task.launches.get(0).forEach(selected -> selected.limits = task.limits);
        try {
            Result result = watched(task, AGAIN);
            spent |= result.retire;
            (result.leftWorkToDo ? piledUpThreads : threads).addAll(result.leakedThreads);
            threads.removeAll(piledUpThreads);
            busy = result.leftBusyThread;
            return result;
        } catch (WorkerLost e) {
            throw new CompletionException(e);
        }
    }

    private Result watched(Task task, FileAccess access) throws WorkerLost {
        // A command that finds nothing to clean up in the first run may find something in the
        // second.
        task.harmlessCommands = new int[0];
        long start = System.nanoTime();
        Result result = worker.run(task, access);
        if (Boolean.getBoolean("mutastic.trace")) {
            System.err.printf(
                    "Coverage pass: %d tests in %d ms%n",
                    result.testsRun, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        }
        return result;
    }

    static Task task(List<String> ids) {
        Task task = new Task();
        task.record = true;
        task.stopAtFailure = false;
        List<Task.Selected> launch = new ArrayList<>();
        for (String id : ids) {
            Task.Selected selected = new Task.Selected();
            selected.id = id;
            launch.add(selected);
        }
        task.launches = launch.isEmpty() ? List.of() : List.of(launch);
        return task;
    }

    /** One invocation of a parameterized test goes with the others, as they share a name. */
    private static String discovered(String id, Result cold) {
        String at = id;
        while (!at.isEmpty() && cold.nodes.stream().map(node -> node.id).noneMatch(at::equals)) {
            at = UniqueIds.parent(at);
        }
        return at;
    }

    private SetupException testsFail() {
        Map<String, Failure> byName = new LinkedHashMap<>();
        failing.forEach(failure -> byName.putIfAbsent(failure.test, failure));
        StringBuilder message =
                new StringBuilder(
                        byName.size() == 1 ? "A test fails" : byName.size() + " tests fail");
        message.append(" with no mutant in, also when run again:\n");
        byName.values().stream()
                .limit(FAILURES_SHOWN)
                .forEach(
                        failure ->
                                message.append("  ")
                                        .append(
                                                failure.test.isEmpty()
                                                        ? "(while looking for tests)"
                                                        : failure.test)
                                        .append('\n')
                                        .append(failure.detail.indent(4)));
        if (byName.size() > FAILURES_SHOWN) {
            message.append("  and ").append(byName.size() - FAILURES_SHOWN).append(" more\n");
        }
        return new BuildProblem(
                "%sA mutant can only be judged by tests that pass without it. Make {TEST} pass, or go on without the failing tests with {SET}mutastic.skipFailingTests",
                message.toString());
    }
}
