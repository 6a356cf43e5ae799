package dev.mutastic.worker.agent;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;

/**
 * How long a mutant may go on past its step budget, in case it only does more work and will end. It
 * is measured in processor time, so that a busy machine changes nothing.
 */
final class ExtraTime {
    private static final long SPINNING_NANOS = 200_000_000L;
    private static final long LONG_LOOP_NANOS = 700_000_000L;
    private static final long WORK_NANOS = 2_000_000_000L;

    /** Enough for a tight loop to count through every int, which is how many of them end. */
    private static final long COUNTING_NANOS = 20_000_000_000L;

    private static final long TIGHT_STEP_NANOS = 6;

    /** A bare loop is quick under an edit by hand, however much our guards slow it. */
    private static final long BARE_STEP_NANOS = 30;

    private static final long EVERY_INT = 1L << 32;

    /** An open loop that keeps the collector this busy is hoarding, and can only end the heap. */
    private static final long HOARDING_NANOS = 100_000_000L;

    /** The same for a loop of any kind, by what it keeps. Only a number makes one that long. */
    private static final long HOARD_BYTES = 192L << 20;

    private static final long LOOK_EVERY_NANOS = 5_000_000;

    private final long stepsAtStart;
    private final long collectingAtStart = collecting();
    private Thread thread = Thread.currentThread();
    private long clock = processorTime();
    private long lookedAt = System.nanoTime();
    private long used;
    private long samples;
    private long stepNanosOfSamples;
    private long collectedBefore;
    private long leastKept = heapInUse();

    ExtraTime(long steps) {
        stepsAtStart = steps;
    }

    /** Notes the kind of one step, which stands for those since the last. */
    void sample(boolean bare) {
        samples++;
        stepNanosOfSamples += bare ? BARE_STEP_NANOS : TIGHT_STEP_NANOS;
    }

    /**
     * {@code numeric} is whether the mutant changes a number, which can make a loop merely long.
     */
    boolean isSpent(long steps, boolean inOpenLoop, boolean numeric, double factor) {
        if (System.nanoTime() - lookedAt < LOOK_EVERY_NANOS) {
            return false;
        }
        long now = processorTime();
        used += thread == Thread.currentThread() ? now - clock : 0;
        thread = Thread.currentThread();
        clock = now;
        lookedAt = System.nanoTime();
        long collected = collecting() - collectingAtStart;
        if (inOpenLoop && collected > used && collected > HOARDING_NANOS * factor) {
            return true;
        }
        if (!numeric && keptSince(collected) > HOARD_BYTES * factor) {
            return true;
        }
        long taken = steps - stepsAtStart;
        long allowed = WORK_NANOS;
        if (numeric && used < taken * (stepNanosOfSamples / samples) && taken < EVERY_INT) {
            allowed = COUNTING_NANOS;
        } else if (inOpenLoop) {
            allowed = numeric ? LONG_LOOP_NANOS : SPINNING_NANOS;
        }
        return used + collected > allowed * factor;
    }

    /** How much the heap has gained. That only shows just after a collection. */
    private long keptSince(long collected) {
        if (collected == collectedBefore) {
            return 0;
        }
        collectedBefore = collected;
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

    private static long collecting() {
        long millis = 0;
        try {
            for (GarbageCollectorMXBean collector :
                    ManagementFactory.getGarbageCollectorMXBeans()) {
                millis += Math.max(0, collector.getCollectionTime());
            }
        } catch (LinkageError unavailable) {
            return 0;
        }
        return TimeUnit.MILLISECONDS.toNanos(millis);
    }
}
