package dev.mutastic.core.engine.flaky;

import dev.mutastic.core.engine.coverage.UnmutatedRun;
import dev.mutastic.events.FlakyEvidence;
import dev.mutastic.worker.protocol.Failure;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tests that have been seen to fail with no mutant in. Thread-safe. */
public final class FlakyTests {
    private final Map<String, Failure> flaky = new TreeMap<>();
    private final Map<String, Failure> failingAlone = new TreeMap<>();

    /** It fails some of the time, and is left out. */
    public synchronized void flaky(Failure failure) {
        flaky.putIfAbsent(failure.test, failure);
    }

    /** It needs the tests before it, and only ever runs with them. */
    synchronized void failsAlone(Failure failure) {
        failingAlone.putIfAbsent(failure.test, failure);
    }

    public synchronized List<String> leftOut() {
        return List.copyOf(flaky.keySet());
    }

    public synchronized List<FlakyEvidence> evidence(List<UnmutatedRun> baselines) {
        Map<String, Failure> all = new TreeMap<>(failingAlone);
        all.putAll(flaky);
        return all.values().stream().map(failure -> evidence(failure, baselines)).toList();
    }

    private static FlakyEvidence evidence(Failure failure, List<UnmutatedRun> baselines) {
        return FlakyCauses.of(
                failure,
                baselines.stream()
                        .flatMap(baseline -> baseline.marks().of(failure.id).stream())
                        .toList(),
                baselines.stream().noneMatch(baseline -> baseline.flaky().contains(failure)));
    }
}
