package dev.mutastic.worker.agent;

import org.jspecify.annotations.Nullable;

/**
 * Stops endless loops by counting. Turns of open loops, which nothing bounds, are counted apart
 * from other work: calls, and turns of loops that count up to a fixed limit. Past either budget, a
 * mutant has its {@link ExtraTime}, which is longer in a bare loop: one that calls and makes
 * nothing.
 */
public class Steps {
    /** The factor with which a budget ends at once. */
    public static final double NO_GRACE = 0;

    private static final int CHUNK = 1 << 12;

    private static int turnsLeft = CHUNK;
    private static int workLeft = CHUNK;
    private static long turns;
    private static long work;
    private static long turnBudget = Long.MAX_VALUE;
    private static long workBudget = Long.MAX_VALUE;
    private static double factor = 1;
    private static boolean numeric;
    private static Thread testThread = Thread.currentThread();
    private static volatile @Nullable ExtraTime grace;
    private static volatile @Nullable Overrun overrun;

    private Steps() {}

    /** Where the budget ran out. */
    public static final class Overrun {
        public final Thread thread = Thread.currentThread();
        public final StackTraceElement[] stack = new Throwable().getStackTrace();

        /** The test went its own way meanwhile, so it may never have waited for this thread. */
        public final boolean unawaited = thread != testThread && !isWaiting(testThread);
    }

    public static synchronized void testsRunOn(Thread thread) {
        testThread = thread;
    }

    // The quick compiler inlines no more than 35 bytes, so these four must stay short.
    public static void turn() {
        if (--turnsLeft < 0) {
            countChunk(true, false);
        }
    }

    public static void bareTurn() {
        if (--turnsLeft < 0) {
            countChunk(true, true);
        }
    }

    public static void work() {
        if (--workLeft < 0) {
            countChunk(false, false);
        }
    }

    public static void bareWork() {
        if (--workLeft < 0) {
            countChunk(false, true);
        }
    }

    /** Starts counting from nothing, against these budgets. An overrun stays until forgiven. */
    public static synchronized void allow(
            long newTurnBudget, long newWorkBudget, boolean newNumeric, double newFactor) {
        numeric = newNumeric;
        grace = null;
        if (overrun == null) {
            turnsLeft = CHUNK;
            workLeft = CHUNK;
        }
        turns = 0;
        work = 0;
        turnBudget = newTurnBudget;
        workBudget = newWorkBudget;
        factor = newFactor;
    }

    public static synchronized void forgive() {
        overrun = null;
        allow(Long.MAX_VALUE, Long.MAX_VALUE, false, 1);
    }

    /** Ends the budget of turns, and looks at the grace on every turn from now on. */
    public static synchronized void cutShort() {
        turnBudget = 0;
        turnsLeft = 0;
    }

    /** Ends both budgets now. */
    public static synchronized void stop() {
        overrun = new Overrun();
        turnsLeft = 0;
        workLeft = 0;
    }

    public static synchronized long turnsTaken() {
        return turns + CHUNK - turnsLeft;
    }

    public static synchronized long workDone() {
        return work + CHUNK - workLeft;
    }

    public static boolean overBudget() {
        return grace != null;
    }

    public static @Nullable Overrun overrun() {
        return overrun;
    }

    private static synchronized void countChunk(boolean open, boolean bare) {
        turns += open ? CHUNK : 0;
        work += open ? 0 : CHUNK;
        if (overrun == null && (turns > turnBudget || work > workBudget) && graceIsSpent(bare)) {
            overrun = new Overrun();
        }
        if (overrun != null) {
            turnsLeft = 0;
            workLeft = 0;
            throw new Halt("the step budget is used up");
        }
        if (open) {
            turnsLeft = turnBudget == 0 ? 0 : CHUNK;
        } else {
            workLeft = CHUNK;
        }
    }

    private static boolean isWaiting(Thread thread) {
        Thread.State state = thread.getState();
        StackTraceElement[] stack = thread.getStackTrace();
        return state != Thread.State.RUNNABLE
                && stack.length > 0
                && !stack[0].getMethodName().startsWith("sleep")
                && !stack[0].getClassName().equals(Steps.class.getName());
    }

    private static boolean graceIsSpent(boolean bare) {
        if (factor == NO_GRACE) {
            return true;
        }
        ExtraTime current = grace == null ? new ExtraTime(Math.max(turns, work)) : grace;
        grace = current;
        current.sample(bare);
        return current.isSpent(Math.max(turns, work), turns > turnBudget, numeric, factor);
    }
}
