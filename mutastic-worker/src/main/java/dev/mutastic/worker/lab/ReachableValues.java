package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The values that were within one test's reach in one run, within bounds. */
final class ReachableValues {
    private static final int MOST_VISITS = 40;
    private static final int MOST_NOTES = 20_000;

    /** A way to a value: the calls that lead to it from a spot in the test. */
    static final class Way {
        final String key;
        final int spot;
        final List<Call> path;

        /** Whether the value is how often a mock got the path's call. */
        final boolean countsCalls;

        Way(String key, int spot, List<Call> path, boolean countsCalls) {
            this.key = key;
            this.spot = spot;
            this.path = path;
            this.countsCalls = countsCalls;
        }
    }

    /** The distinct things that came of one way. */
    private static final class Reading {
        final Way way;
        final List<Ending> endings = new ArrayList<>(1);
        int times;

        Reading(Way way) {
            this.way = way;
        }
    }

    private final Map<String, Reading> readings = new LinkedHashMap<>();
    private final Map<Integer, Integer> visits = new HashMap<>();
    private int notes;
    private int runs;
    private boolean failed;
    private boolean spoiled;

    static Ending count(int calls) {
        Ending ending = Ending.of(Ending.Kind.RETURNED);
        ending.value = Term.literal(calls);
        return ending;
    }

    /** The test has come to the spot. False if there is no room to note what it holds there. */
    boolean visit(int spot) {
        return visits.merge(spot, 1, Integer::sum) <= MOST_VISITS && notes < MOST_NOTES;
    }

    void note(Way way, Ending ending) {
        Reading reading = readings.computeIfAbsent(way.key, unused -> new Reading(way));
        notes++;
        reading.times++;
        if (reading.endings.stream().noneMatch(known -> Endings.same(known, ending))) {
            reading.endings.add(ending);
        }
    }

    /** One run of the test has ended. */
    void ran(boolean failing) {
        runs++;
        failed |= failing;
    }

    /** The test did not run as it was meant to, so nothing that it held counts. */
    void spoil() {
        spoiled = true;
    }

    int runs() {
        return runs;
    }

    boolean passed() {
        return runs > 0 && !failed && !spoiled;
    }

    boolean isEmpty() {
        return spoiled || readings.isEmpty();
    }

    List<Way> ways() {
        return readings.values().stream().map(each -> each.way).collect(Collectors.toList());
    }

    List<Ending> endings(Way way) {
        Reading reading = readings.get(way.key);
        if (reading != null) {
            return reading.endings;
        }
        return way.countsCalls && visits.containsKey(way.spot)
                ? Collections.singletonList(count(0))
                : Collections.emptyList();
    }

    /**
     * What an assertion could expect: the same value, each time that the test came there.
     *
     * @param cut whether the test may end after the assertion, so that a later failure is no harm
     */
    @Nullable Ending steady(Way way, boolean cut) {
        List<Ending> endings = endings(way);
        Reading reading = readings.get(way.key);
        if (spoiled
                || (failed && !(cut && runs == 1))
                || endings.size() != 1
                || (reading != null && reading.times != visits.getOrDefault(way.spot, 0))) {
            return null;
        }
        Ending only = endings.get(0);
        boolean thrown =
                way.path.isEmpty()
                        && only.kind == Ending.Kind.THREW
                        && !only.thrown.contains("Ljava/lang/Error;");
        return only.isNormal() || thrown ? only : null;
    }
}
