package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.workers.StandInFolder;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Records tests with no mutant in, each time in a new JVM in which other class files stand in for
 * the project's.
 *
 * @param beforeEach makes way for another JVM
 * @param secondLane takes a JVM that such a run has warmed, if there is a lane for it
 */
public record PlainRuns(
        Workers workers,
        TestSetup setup,
        Instrumenter instrumenter,
        UnmutatedRun baseline,
        Runnable beforeEach,
        Optional<Consumer<WarmWorker>> secondLane) {

    /**
     * @param spans of each test, with those of its set-up
     * @param failed also the chosen tests that did not get to run
     */
    record Seen(
            Map<TestUnit, List<RecordedSpan>> spans,
            Set<TestUnit> failed,
            Set<String> loadedClasses) {}

    Seen run(List<TestUnit> units, StandInFiles files) {
        beforeEach.run();
        try (StandInFolder folder = workers.write(files);
                Worker worker = workers.startPlain(setup, folder)) {
            Plan plan = instrumenter.plan(Form.PLAIN);
            plan.serial = baseline.serial();
            plan.standIns = folder.path();
            worker.tell(plan);
            return seen(worker.run(task(units), access(units)), units);
        } catch (WorkerLost lost) {
            return new Seen(Map.of(), Set.copyOf(units), Set.of());
        }
    }

    /**
     * For files that most suites do not mind. An application takes long to start, so the run is on
     * the second lane's JVM, which is kept if they made no difference.
     */
    Seen runToWarmUp(List<TestUnit> units, StandInFiles files) {
        if (secondLane.isEmpty() || units.stream().anyMatch(TestUnit::failsOnProbes)) {
            return run(units, files);
        }
        Worker worker = workers.start(setup, 2);
        try (StandInFolder folder = workers.write(files)) {
            Plan plan = instrumenter.plan(Form.SWITCHED);
            plan.serial = baseline.serial();
            plan.readsAdders = baseline.readsAdders();
            plan.statistics = baseline.statistics();
            plan.standIns = folder.path();
            worker.tell(plan);
            Result result = worker.run(task(units), access(units));
            if (leftJvmAsUsual(result) && !worker.owesOrderlyEnd()) {
                secondLane.get().accept(new WarmWorker(worker, units));
            } else {
                worker.close();
            }
            return seen(result, units);
        } catch (WorkerLost lost) {
            worker.close();
            return run(units, files);
        }
    }

    private boolean leftJvmAsUsual(Result result) {
        return result.failures.isEmpty()
                && !(result.missing || result.retire || result.leftBusyThread)
                && baseline.threads().containsAll(result.leakedThreads)
                && result.spans.stream().noneMatch(span -> span.decodedStandIn || span.ranProcess);
    }

    /** The tests must not find the files that they made in the coverage pass. */
    private FileAccess access(List<TestUnit> units) {
        SharedState state = baseline.coverage().testUnits().state();
        Set<String> made = new HashSet<>();
        units.forEach(unit -> made.addAll(state.createdFiles(unit)));
        return new FileAccess(FileAccess.Purpose.UNMUTATED, false, made, name -> true);
    }

    private Task task(List<TestUnit> units) {
        TestUnits tests = baseline.coverage().testUnits();
        Task task =
                CoveragePass.task(
                        units.size() == tests.all().size()
                                ? List.of()
                                : units.stream().map(TestUnit::id).toList());
        task.leftOut = tests.leftOut();
        long slowest =
                TimeUnit.NANOSECONDS.toMillis(
                        baseline.slowestSetUpNanos()
                                + units.stream().mapToLong(TestUnit::nanos).max().orElse(0));
        task.limits.millis = Tuning.REFERENCE_FLOOR_MILLIS + Tuning.REFERENCE_MULTIPLE * slowest;
        task.limits.stuckMillis = task.limits.millis;
        task.launches.forEach(launch -> launch.forEach(test -> test.limits = task.limits));
        return task;
    }

    private Seen seen(Result result, List<TestUnit> chosen) {
        TestUnits tests = baseline.coverage().testUnits();
        Map<TestUnit, List<RecordedSpan>> spans = new HashMap<>();
        for (TestTree.Node node :
                new TestTree(result, Set.of(), setup.workingDirectory()).nodes()) {
            for (TestUnit again : node.units) {
                for (TestUnit unit : tests.withId(again.id())) {
                    spans.computeIfAbsent(unit, unused -> new ArrayList<>()).addAll(node.spans);
                }
            }
        }
        Set<TestUnit> failed = new HashSet<>(chosen);
        failed.removeAll(spans.keySet());
        for (Failure failure : result.failures) {
            failed.addAll(failure.id.isEmpty() ? chosen : tests.withId(failure.id));
        }
        return new Seen(spans, failed, Set.copyOf(result.loadedClasses));
    }
}
