package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Stops a test in the lab after a fixed number of steps, so that a heavy one costs little and ends
 * at the same place on any machine. All the runs of a parameterised test share one allowance.
 */
public final class StepAllowance {
    private static final long TURNS = 1_000_000;
    private static final long WORK = 5_000_000;

    private static String test = "";
    private static long turns;
    private static long work;
    private static final Set<String> STOPPED = new TreeSet<>();

    private StepAllowance() {}

    public static synchronized void enter(String name) {
        if (!name.equals(test)) {
            test = name;
            turns = TURNS;
            work = WORK;
        }
        resume();
    }

    /** What runs from now on is not the test's. */
    public static synchronized void pause() {
        if (Steps.overrun() != null) {
            STOPPED.add(test);
        }
        turns -= Steps.turnsTaken();
        work -= Steps.workDone();
        Steps.forgive();
    }

    static synchronized void resume() {
        Steps.forgive();
        Steps.allow(Math.max(0, turns), Math.max(0, work), false, Steps.NO_GRACE);
    }

    static synchronized List<String> stoppedTests() {
        return new ArrayList<>(STOPPED);
    }

    /** Starts anew, and says whether a test was stopped since the last time. */
    public static synchronized boolean reset() {
        boolean answer = !STOPPED.isEmpty();
        STOPPED.clear();
        test = "";
        Steps.forgive();
        return answer;
    }
}
