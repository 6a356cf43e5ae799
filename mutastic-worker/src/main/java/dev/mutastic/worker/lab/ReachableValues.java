package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Ending;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that were within one test's reach in one run, within bounds. */
final class ReachableValues {
    private static final int MOST_VISITS = 40;
    private static final int MOST_NOTES = 20_000;

    /** One way to a value, and the distinct things that came of it. */
    static final class Reading {
        final String key;
        final int spot;
        final List<Call> path;
        private final List<Ending> endings = new ArrayList<>(1);
        private int times;

        private Reading(String key, int spot, List<Call> path) {
            this.key = key;
            this.spot = spot;
            this.path = path;
        }
    }

    private final Map<String, Reading> readings = new LinkedHashMap<>();
    private final Map<Integer, Integer> visits = new HashMap<>();
    private int notes;
    private boolean spoiled;

    /** The test has come to the spot. False if there is no room to note what it holds there. */
    boolean visit(int spot) {
        return visits.merge(spot, 1, Integer::sum) <= MOST_VISITS && notes < MOST_NOTES;
    }

    void note(String key, int spot, List<Call> path, Ending ending) {
        Reading reading = readings.computeIfAbsent(key, unused -> new Reading(key, spot, path));
        notes++;
        reading.times++;
        if (reading.endings.stream().noneMatch(known -> Endings.same(known, ending))) {
            reading.endings.add(ending);
        }
    }

    /** The test failed, so nothing that it held may be pinned. */
    void spoil() {
        spoiled = true;
    }

    Collection<Reading> readings() {
        return readings.values();
    }

    List<Ending> endings(String key) {
        Reading reading = readings.get(key);
        return reading == null ? Collections.emptyList() : reading.endings;
    }

    /** What an assertion could expect: the same value, each time that the test came there. */
    @Nullable Ending steady(String key) {
        Reading reading = readings.get(key);
        return !spoiled
                        && reading != null
                        && reading.endings.size() == 1
                        && reading.endings.get(0).isNormal()
                        && reading.times == visits.getOrDefault(reading.spot, 0)
                ? reading.endings.get(0)
                : null;
    }
}
