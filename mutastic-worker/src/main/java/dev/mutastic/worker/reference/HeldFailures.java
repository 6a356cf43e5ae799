package dev.mutastic.worker.reference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Surefire's {@code rerunFailingTestsCount}: a failure only counts once the test has failed each
 * rerun too, or has got none.
 *
 * @param <F> what is known of a failure
 */
public final class HeldFailures<F> {
    private final int reruns;
    private final Map<String, Integer> counts = new HashMap<>();
    private final Map<String, F> held = new LinkedHashMap<>();

    public HeldFailures(int reruns) {
        this.reruns = reruns;
    }

    /** Notes a failure, and answers whether a rerun may still make up for it. */
    public synchronized boolean holds(String test, F failure) {
        if (counts.merge(test, 1, Integer::sum) > reruns) {
            held.remove(test);
            return false;
        }
        held.put(test, failure);
        return true;
    }

    public synchronized void passed(String test) {
        counts.remove(test);
        held.remove(test);
    }

    /** The tests that are due for a rerun. */
    public synchronized List<String> tests() {
        return new ArrayList<>(held.keySet());
    }

    /** The failures that no rerun has settled, which now count. It then starts afresh. */
    public synchronized List<F> release() {
        List<F> rest = new ArrayList<>(held.values());
        held.clear();
        counts.clear();
        return rest;
    }
}
