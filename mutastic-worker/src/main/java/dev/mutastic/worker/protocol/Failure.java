package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** A test that did not pass. */
public final class Failure {
    /** How it ended. */
    public enum Kind {
        THREW,
        EXITED,
        OUT_OF_STEPS,
        OUT_OF_TIME,
        /** The engine did not permit what {@link #detail} says. */
        REFUSED,
        /** The JVM rejected an instrumented class. */
        BROKEN
    }

    /** Who threw. */
    public enum Thrower {
        ASSERTION,
        TEST,
        CODE,
        UNKNOWN
    }

    public Kind kind = Kind.THREW;

    /** The unique id of the test or container; empty if none was running. */
    public String id = "";

    /** {@code com.example.PricingTest#method}, or the class alone for a container. */
    public String test = "";

    /** The class of what was thrown, then those of its causes. */
    public List<String> exceptions = new ArrayList<>();

    public Thrower thrower = Thrower.UNKNOWN;

    /** The innermost frame of the project's code. */
    public String where = "";

    /** The failure as a person would want to read it. */
    public String detail = "";

    /** Whether the mutated code had run by then. */
    public boolean mutantRan;

    /** A hash of what was thrown, where in the project, and of the commands given until then. */
    public int place;

    /**
     * Set by the engine: the test's last run in this JVM failed too, and may have left something.
     */
    public boolean followsOwnFailure;

    /** The steps ran out on another thread, for which the test may not have waited. */
    public boolean inBackground;

    /** It ran out of time in waits that each had a limit. More time would not help. */
    public boolean waitedTooLong;

    /** The test may only have missed a time limit because its classes were instrumented. */
    public boolean mayBeSlowness;

    /** Whether the test had used up its step budget. */
    public boolean pastBudget;

    /** Whether it was only stopped to be run on a faster JVM. See {@link Task#handsOver}. */
    public boolean unfinished;
}
