package dev.mutastic.worker.agent;

import java.util.function.Supplier;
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

    // These only go up, and only a change in one means anything.
    static int clockReads;
    static int draws;
    static int longUses;

    /** The tallies of the loop whose turn is being judged. */
    static int unreadLocals;

    private static int turnsLeft = CHUNK;
    private static int workLeft = CHUNK;

    /** Each includes the steps that are left of the current chunk. */
    private static long turns = CHUNK;

    private static long work = CHUNK;
    private static long turnBudget = Long.MAX_VALUE;
    private static long workBudget = Long.MAX_VALUE;
    private static double factor = 1;
    private static boolean numeric;
    private static int clockReadsAtStart;
    private static boolean judging;
    private static boolean handsOver;
    private static Thread testThread = Thread.currentThread();
    private static @Nullable Supplier<OtherThreads> otherThreads;
    private static @Nullable Repeats polls;
    private static volatile @Nullable ExtraTime grace;
    private static volatile @Nullable Overrun overrun;

    private Steps() {}

    /** What the threads do that could change something for the current one. */
    public enum OtherThreads {
        WAIT_FOR_EVER,
        WAIT_WITH_A_LIMIT,
        WORK
    }

    /** Where the budget ran out. */
    public static final class Overrun {
        public final Thread thread = Thread.currentThread();
        public final StackTraceElement[] stack = new Throwable().getStackTrace();

        /** The test went its own way meanwhile, so it may never have waited for this thread. */
        public final boolean unawaited = thread != testThread && !isWaiting(testThread);

        /** It has only been stopped to be run on a faster JVM, which proves nothing. */
        public boolean unfinished;
    }

    public static synchronized void testsRunOn(Thread thread, Supplier<OtherThreads> others) {
        testThread = thread;
        otherThreads = others;
    }

    // The quick compiler inlines no more than 35 bytes, so these must stay short.
    public static void turn() {
        if (--turnsLeft < 0) {
            countChunk(true, false, 0);
        }
    }

    public static void bareTurn() {
        if (--turnsLeft < 0) {
            countChunk(true, true, 0);
        }
    }

    /**
     * @param tallies a bit for each local that the loop counts in, and never reads
     */
    public static void turn(int tallies) {
        if (--turnsLeft < 0) {
            countChunk(true, false, tallies);
        }
    }

    public static void work() {
        if (--workLeft < 0) {
            countChunk(false, false, 0);
        }
    }

    public static void bareWork() {
        if (--workLeft < 0) {
            countChunk(false, true, 0);
        }
    }

    public static void readClock() {
        clockReads++;
    }

    /** A call whose answer may be random. */
    public static void draw() {
        draws++;
    }

    /** A {@code long} is about to be compared, converted or handed on. */
    public static void useLong() {
        longUses++;
    }

    /** Starts counting from nothing, against these budgets. An overrun stays until forgiven. */
    public static synchronized void allow(
            long newTurnBudget, long newWorkBudget, boolean newNumeric, double newFactor) {
        numeric = newNumeric;
        grace = null;
        polls = null;
        if (overrun == null) {
            turnsLeft = CHUNK;
            workLeft = CHUNK;
        }
        turns = turnsLeft;
        work = workLeft;
        turnBudget = newTurnBudget;
        workBudget = newWorkBudget;
        factor = newFactor;
        clockReadsAtStart = clockReads;
    }

    /** Whether a long run past the budget is stopped early. See {@link Overrun#unfinished}. */
    public static synchronized void handOverLongRuns(boolean on) {
        handsOver = on;
    }

    public static synchronized void forgive() {
        overrun = null;
        allow(Long.MAX_VALUE, Long.MAX_VALUE, false, 1);
    }

    /** Ends the budget of turns, and looks at the grace on every turn from now on. */
    public static synchronized void cutShort() {
        turnBudget = 0;
        giveTurns(0);
    }

    /** For a test that keeps waiting: its next turn shows whether it polls to no end. */
    public static synchronized void lookAtNextTurn() {
        if (turnBudget != Long.MAX_VALUE && grace == null) {
            polls = polls == null ? new Repeats() : polls;
            giveTurns(0);
        }
    }

    /** Ends both budgets now. */
    public static synchronized void stop() {
        overrun = new Overrun();
        giveTurns(0);
        giveWork(0);
    }

    public static synchronized long turnsTaken() {
        return turns - turnsLeft;
    }

    public static synchronized long workDone() {
        return work - workLeft;
    }

    public static synchronized boolean clockWasRead() {
        return clockReads != clockReadsAtStart;
    }

    public static boolean overBudget() {
        return grace != null;
    }

    /** Whether a loop spins until a time has come, or until a thread's timed wait is over. */
    public static boolean spinsToWait() {
        ExtraTime current = grace;
        return current != null && current.isWaiting();
    }

    public static @Nullable Overrun overrun() {
        return overrun;
    }

    static OtherThreads otherThreads() {
        return otherThreads == null ? OtherThreads.WORK : otherThreads.get();
    }

    private static synchronized void countChunk(boolean open, boolean bare, int tallies) {
        // To look at the state may load a class, and a class loader may be the project's code.
        if (overrun == null && !judging) {
            judging = true;
            unreadLocals = tallies;
            try {
                overrun = isEndless(open, bare) ? new Overrun() : toHandOver();
            } finally {
                judging = false;
            }
        }
        if (overrun != null) {
            giveTurns(0);
            giveWork(0);
            throw new Halt("the step budget is used up");
        }
        ExtraTime current = grace;
        boolean next = current != null && current.needsNextStep(open);
        if (open) {
            giveTurns(next || turnBudget == 0 ? 0 : CHUNK);
        } else {
            giveWork(next ? 0 : CHUNK);
        }
    }

    private static @Nullable Overrun toHandOver() {
        ExtraTime current = grace;
        if (!handsOver
                || current == null
                || !current.isLong()
                || Thread.currentThread() != testThread) {
            return null;
        }
        Overrun stopped = new Overrun();
        stopped.unfinished = true;
        return stopped;
    }

    private static void giveTurns(int steps) {
        turns += steps - turnsLeft;
        turnsLeft = steps;
    }

    private static void giveWork(int steps) {
        work += steps - workLeft;
        workLeft = steps;
    }

    private static boolean isEndless(boolean open, boolean bare) {
        if (turnsTaken() <= turnBudget && workDone() <= workBudget) {
            return open && polls != null && polls.pollsForEver();
        }
        if (factor == NO_GRACE) {
            return true;
        }
        ExtraTime current = grace;
        if (current == null) {
            current = new ExtraTime(turnsTaken(), workDone(), numeric, factor);
            grace = current;
        }
        current.count(open ? turnsTaken() : workDone(), open, bare);
        return current.isSpent(open, turnsTaken() > turnBudget);
    }

    private static boolean isWaiting(Thread thread) {
        Thread.State state = thread.getState();
        StackTraceElement[] stack = thread.getStackTrace();
        return state != Thread.State.RUNNABLE
                && stack.length > 0
                && !stack[0].getMethodName().startsWith("sleep")
                && !stack[0].getClassName().equals(Steps.class.getName());
    }
}
