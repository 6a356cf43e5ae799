package dev.mutastic.worker.agent;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/**
 * How long a mutant may go on past its step budget, in case it only does more work and will end. It
 * is stopped as soon as it {@linkplain Repeats repeats its state} or hoards memory. Otherwise it
 * gets the steps that would take some seconds under an edit by hand.
 */
final class ExtraTime {
    /** Enough for a bare loop to count through every int, which is how many of them end. */
    private static final long MOST_COST = 4_500_000_000L;

    /** A call, or a counted turn that calls. Such work always ends, and the question is when. */
    private static final int COST_OF_WORK = 4;

    /** A turn of an open loop that calls or makes something. Most that get this far never end. */
    private static final int COST_OF_TURN = 32;

    /** A step may hide any amount of work in a library, so processor time is a limit too. */
    private static final long FLOOR_NANOS = 3_000_000_000L;

    /** Each of the cheaper steps adds more to that limit than it takes, even on a busy machine. */
    private static final long NANOS_PER_STEP = 60;

    /** With more steps than this to a turn, the time goes on the work and not on the open loop. */
    private static final long STEPS_PER_TURN = 1_000;

    private static final long MOST_NANOS = 40_000_000_000L;

    /** A loop that has run so long, and may yet take several seconds, is worth a faster JVM. */
    private static final long HAND_OVER_NANOS = 400_000_000;

    private static final long WORTH_A_JVM_NANOS = 4_000_000_000L;

    /**
     * A loop that keeps this much more can only end the heap. A changed number may ask for more.
     */
    private static final long HOARD_BYTES = 192L << 20;

    /** The same for an open loop, by the elements of the arrays that it can reach. */
    private static final long HOARD_ELEMENTS = 16L << 20;

    /** The same for a loop that does nothing but fill a buffer. */
    private static final long FILLED_ELEMENTS = 1 << 20;

    private static final int NUMERIC_HOARD_MULTIPLE = 4;
    private static final long FIRST_GAP = 1 << 17;
    private static final long LOOK_EVERY_NANOS = 5_000_000;

    private final boolean numeric;
    private final double factor;
    private final Repeats repeats = new Repeats();
    private long turns;
    private long work;
    private long steps;
    private long costlyTurns;
    private long cost;
    private long nextComparison;
    private boolean comparesTurns;
    private volatile boolean waiting;
    private Thread thread = Thread.currentThread();
    private long clock = processorTime();
    private long lookedAt = System.nanoTime();
    private long used;
    private boolean earnsTime;
    private long collections = collections();
    private long leastKept = heapInUse();

    /**
     * @param numeric whether the mutant changes a number, which can make a loop merely long
     */
    ExtraTime(long turns, long work, boolean numeric, double factor) {
        this.turns = turns;
        this.work = work;
        this.numeric = numeric;
        this.factor = factor;
    }

    /** The step that brought its counter to {@code total} stands for those since the last. */
    void count(long total, boolean open, boolean bare) {
        long taken = total - (open ? turns : work);
        turns = open ? total : turns;
        work = open ? work : total;
        steps += taken;
        if (waiting) {
            return;
        }
        if (open && !bare && !repeats.recurses()) {
            costlyTurns += taken;
            cost += taken * COST_OF_TURN;
        } else {
            cost += taken * (bare || numeric ? 1 : COST_OF_WORK);
        }
    }

    boolean needsNextStep(boolean open) {
        return open == comparesTurns && repeats.isComparing();
    }

    boolean isWaiting() {
        return waiting;
    }

    /** Whether what is left would go much faster with the optimising compiler. */
    boolean isLong() {
        return earnsTime
                && used > HAND_OVER_NANOS
                && used * (MOST_COST * factor / Math.max(1, cost)) > WORTH_A_JVM_NANOS;
    }

    boolean isSpent(boolean open, boolean inOpenLoop) {
        comparesTurns = inOpenLoop;
        if (open == inOpenLoop && steps >= nextComparison && neverEnds(inOpenLoop)) {
            return true;
        }
        if (cost > MOST_COST * factor) {
            return true;
        }
        if (System.nanoTime() - lookedAt < LOOK_EVERY_NANOS) {
            return false;
        }
        long now = processorTime();
        used += thread == Thread.currentThread() && !waiting ? now - clock : 0;
        thread = Thread.currentThread();
        clock = now;
        lookedAt = System.nanoTime();
        // What an endless loop calls earns it no time.
        long earned =
                inOpenLoop && costlyTurns * STEPS_PER_TURN > steps && !repeats.recurses()
                        ? 0
                        : steps;
        earnsTime = earned > 0;
        return kept() > HOARD_BYTES * (inOpenLoop || !numeric ? 1 : NUMERIC_HOARD_MULTIPLE) * factor
                || used > Math.min(MOST_NANOS, FLOOR_NANOS + earned * NANOS_PER_STEP) * factor;
    }

    private boolean neverEnds(boolean inOpenLoop) {
        Repeats.Finding finding = repeats.compare();
        if (repeats.isComparing()) {
            return false;
        }
        nextComparison = steps + Math.max(FIRST_GAP, steps / 2);
        waiting = inOpenLoop && finding == Repeats.Finding.WAITS;
        long hoard = HOARD_ELEMENTS * (numeric ? NUMERIC_HOARD_MULTIPLE : 1);
        return finding == Repeats.Finding.NEVER_ENDS
                || (!waiting && repeats.mereGrowth() > FILLED_ELEMENTS * factor)
                || (inOpenLoop && repeats.growth() > hoard * factor);
    }

    /** How much the heap has gained. That only shows just after a collection. */
    private long kept() {
        long before = collections;
        collections = collections();
        if (collections == before) {
            return 0;
        }
        long kept = heapInUse();
        leastKept = Math.min(leastKept, kept);
        return kept - leastKept;
    }

    private static long heapInUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static long processorTime() {
        try {
            long time = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            return time < 0 ? System.nanoTime() : time;
        } catch (LinkageError | UnsupportedOperationException unavailable) {
            return System.nanoTime();
        }
    }

    private static long collections() {
        long count = 0;
        try {
            for (GarbageCollectorMXBean collector :
                    ManagementFactory.getGarbageCollectorMXBeans()) {
                count += collector.getCollectionCount();
            }
        } catch (LinkageError unavailable) {
            return 0;
        }
        return count;
    }
}
