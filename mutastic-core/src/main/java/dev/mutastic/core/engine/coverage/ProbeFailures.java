package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import dev.mutastic.worker.protocol.TestNode;
import dev.mutastic.worker.protocol.UniqueIds;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Finds the tests that only the probes make fail, as those with a time limit or a deep recursion
 * may. The evidence is a run of the suite on the project's own class files.
 */
final class ProbeFailures {
    private ProbeFailures() {}

    /** Of these failures, those whose tests pass in that run. */
    static List<Failure> among(List<Failure> failures, Supplier<Worker> plainWorker, Plan plain)
            throws WorkerLost {
        if (failures.isEmpty()) {
            return List.of();
        }
        Task suite = new Task();
        suite.ordinary = true;
        suite.stopAtFailure = false;
        Result result;
        try (Worker worker = plainWorker.get()) {
            worker.tell(plain);
            result = worker.run(suite, FileAccess.of(FileAccess.Purpose.UNMUTATED));
        }
        return failures.stream()
                .filter(failure -> result.failures.stream().noneMatch(own -> overlap(own, failure)))
                .toList();
    }

    /** Makes the cold run's result what it would have been without these failures. */
    static void excuse(List<Failure> excused, Result cold) {
        Set<String> ids = new HashSet<>();
        excused.forEach(failure -> ids.add(failure.id));
        cold.failures.removeIf(failure -> ids.contains(failure.id));
        excused.stream()
                .filter(failure -> failure.test.contains("#"))
                .forEach(failure -> cold.passedIn.add(failure.test.split("#")[0]));
        // The tests of a class whose set-up failed never started.
        for (TestNode node : cold.nodes) {
            node.started |= UniqueIds.isUnder(node.id, ids);
        }
    }

    private static boolean overlap(Failure one, Failure other) {
        return one.id.isEmpty()
                || UniqueIds.isUnder(one.id, Set.of(other.id))
                || UniqueIds.isUnder(other.id, Set.of(one.id));
    }
}
