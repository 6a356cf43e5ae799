package dev.mutastic.worker.agent;

import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/**
 * Stops endless loops by counting.
 *
 * <p>Turns of open loops, which nothing bounds, are counted apart from other work (calls, and turns
 * of loops that count up to a fixed limit). Either may pass its budget for a while, measured in
 * processor time so that a busy machine changes nothing: a mutant that only does more work gets
 * seconds to finish, and one that spins in an open loop a fraction of a second.
 */
public final class Steps {
    private static final int CHUNK = 1 << 12;
    private static final long SPINNING_TURNS = 5_000_000;
    private static final long SPINNING_NANOS = 250_000_000L;
    private static final long SLOW_LOOP_NANOS = 1_500_000_000L;
    private static final long WORK_NANOS = 6_000_000_000L;
    private static final int CHUNKS_BETWEEN_CLOCKS = 16;

    private static int turnsLeft = CHUNK;
    private static int workLeft = CHUNK;
    private static long turns;
    private static long work;
    private static long turnBudget = Long.MAX_VALUE;
    private static long workBudget = Long.MAX_VALUE;
    private static double factor = 1;
    private static int chunks;
    private static long graceNanos;
    private static @Nullable Thread clocked;
    private static long clockedAt;
    private static volatile boolean overBudget;
    private static volatile @Nullable Overrun overrun;

    private Steps() {}

    /** Where the budget ran out. */
    public static final class Overrun {
        public final Thread thread = Thread.currentThread();
        public final StackTraceElement[] stack = new Throwable().getStackTrace();
    }

    public static void turn() {
        if (--turnsLeft < 0) {
            turnsLeft = 0;
            check(CHUNK, 0);
            turnsLeft = CHUNK;
        }
    }

    public static void work() {
        if (--workLeft < 0) {
            workLeft = 0;
            check(0, CHUNK);
            workLeft = CHUNK;
        }
    }

    /** Starts counting from nothing, against these budgets. An overrun stays until forgiven. */
    public static synchronized void allow(long newTurnBudget, long newWorkBudget, double newFactor) {
        if (overrun == null) {
            turnsLeft = CHUNK;
            workLeft = CHUNK;
        }
        turns = 0;
        work = 0;
        turnBudget = newTurnBudget;
        workBudget = newWorkBudget;
        factor = newFactor;
        graceNanos = 0;
        clocked = null;
        overBudget = false;
    }

    public static synchronized void forgive() {
        overrun = null;
        allow(Long.MAX_VALUE, Long.MAX_VALUE, 1);
    }

    public static synchronized long turnsTaken() {
        return turns + CHUNK - turnsLeft;
    }

    public static synchronized long workDone() {
        return work + CHUNK - workLeft;
    }

    public static boolean overBudget() {
        return overBudget;
    }

    public static @Nullable Overrun overrun() {
        return overrun;
    }

    private static synchronized void check(int moreTurns, int moreWork) {
        turns += moreTurns;
        work += moreWork;
        if (overrun == null && (turns > turnBudget || work > workBudget) && graceIsSpent()) {
            overrun = new Overrun();
        }
        if (overrun != null) {
            turnsLeft = 0;
            workLeft = 0;
            throw new Halt("the step budget is used up");
        }
    }

    private static boolean graceIsSpent() {
        overBudget = true;
        if (chunks++ % CHUNKS_BETWEEN_CLOCKS != 0 && turns + work > SPINNING_TURNS) {
            return false;
        }
        long now = processorTime();
        if (clocked == Thread.currentThread()) {
            graceNanos += now - clockedAt;
        }
        clocked = Thread.currentThread();
        clockedAt = now;
        long allowed = WORK_NANOS;
        if (turns > turnBudget) {
            allowed = turns - turnBudget > SPINNING_TURNS * factor ? SPINNING_NANOS : SLOW_LOOP_NANOS;
        }
        return graceNanos > allowed * factor;
    }

    private static long processorTime() {
        try {
            long time = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            return time < 0 ? System.nanoTime() : time;
        } catch (LinkageError | UnsupportedOperationException unavailable) {
            return System.nanoTime();
        }
    }
}
