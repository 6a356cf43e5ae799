package dev.mutastic.core.verdict;

import dev.mutastic.worker.protocol.Failure;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tests that have been seen to fail with no mutant in. Thread-safe. */
final class Flakes {
    private final Map<String, Failure> flaky = new TreeMap<>();
    private final Map<String, Failure> failingAlone = new TreeMap<>();

    /** It fails some of the time, and is left out. */
    synchronized void flaky(Failure failure) {
        flaky.putIfAbsent(failure.test, failure);
    }

    /** It needs the tests before it, and only ever runs with them. */
    synchronized void failsAlone(Failure failure) {
        failingAlone.putIfAbsent(failure.test, failure);
    }

    synchronized List<String> leftOut() {
        return List.copyOf(flaky.keySet());
    }
}
