package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts what the coverage pass reaches. */
public class Probes {
    static int[] counts = new int[0];

    private static int[] touched = new int[0];
    private static int size;
    private static final Map<Integer, Integer> IN_INITIALISERS = new HashMap<>();
    private static final Map<Integer, Integer> IN_LAST_INITIALISER = new HashMap<>();
    private static final Map<Integer, Integer> ELSEWHERE = new HashMap<>();
    private static final Set<String> MARKS = new LinkedHashSet<>();
    private static final @Nullable String[] RECENT_MARKS = new String[16];
    private static @Nullable Thread testThread;
    private static boolean otherThreads;
    static boolean recording;

    private Probes() {}

    /** What ran between two calls of {@link #take}. Counts are pairs of a probe and its hits. */
    public static final class Taken {
        public final int[] hits = drain(ELSEWHERE);
        public final int[] initialiserHits = drain(IN_INITIALISERS);
        public final List<String> marks = new ArrayList<>(MARKS);
        public final boolean concurrent = otherThreads;
    }

    public static synchronized void start(int probes) {
        counts = new int[probes];
        touched = new int[probes];
        testThread = Thread.currentThread();
    }

    public static void record(boolean on) {
        recording = on;
    }

    public static void hit(int probe) {
        // Small enough to be inlined. A count that wraps round, or races with take(), does no harm.
        if (counts[probe]++ == 0) {
            first(probe);
        }
    }

    /** The code calls something that answers differently each run, such as the clock. */
    public static void mark(String call) {
        // Calls are constants, and a loop makes the same few again and again.
        int slot = call.hashCode() & (RECENT_MARKS.length - 1);
        if (recording && RECENT_MARKS[slot] != call) {
            synchronized (Probes.class) {
                MARKS.add(call);
                RECENT_MARKS[slot] = call;
            }
            // The JVM does this one itself, so it cannot be hooked.
            if (call.endsWith(";System.currentTimeMillis")) {
                Reads.date();
            }
        }
    }

    public static synchronized Taken take(boolean inInitialiser) {
        flush(inInitialiser);
        Taken taken = new Taken();
        MARKS.clear();
        Arrays.fill(RECENT_MARKS, null);
        otherThreads = false;
        return taken;
    }

    /** Sets aside the hits so far, as a class initialiser begins or ends. */
    static synchronized void flush(boolean inInitialiser) {
        Map<Integer, Integer> into = inInitialiser ? IN_INITIALISERS : ELSEWHERE;
        for (int i = 0; i < size; i++) {
            add(into, touched[i]);
        }
        size = 0;
        if (otherThreads) {
            // Another thread may have written a count back after it was cleared.
            for (int probe = 0; probe < counts.length; probe++) {
                add(into, probe);
            }
        }
    }

    /** The hits inside initialisers since this was last asked. */
    static synchronized int[] takeLastInitialiser() {
        return drain(IN_LAST_INITIALISER);
    }

    private static void add(Map<Integer, Integer> into, int probe) {
        int count = counts[probe];
        if (count != 0) {
            counts[probe] = 0;
            Integer before = into.get(probe);
            into.put(probe, before == null ? count : before + count);
            if (into == IN_INITIALISERS) {
                IN_LAST_INITIALISER.merge(probe, count, Integer::sum);
            }
        }
    }

    private static synchronized void first(int probe) {
        otherThreads |= Thread.currentThread() != testThread;
        if (size < touched.length) {
            touched[size++] = probe;
        }
    }

    private static int[] drain(Map<Integer, Integer> from) {
        int[] pairs = new int[from.size() * 2];
        int at = 0;
        for (Map.Entry<Integer, Integer> entry : from.entrySet()) {
            pairs[at++] = entry.getKey();
            pairs[at++] = entry.getValue();
        }
        from.clear();
        return pairs;
    }
}
