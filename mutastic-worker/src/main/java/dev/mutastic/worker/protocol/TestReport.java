package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/** What the build tool's own test runner has just reported, in the reference mode. */
public final class TestReport {

    /** What happened. */
    public enum Kind {
        STARTED,
        /** It passed, or gave up on an assumption. */
        FINISHED,
        FAILED,
        /** The runner is through with its tests. */
        ALL_RAN,
        /** The runner itself threw, and runs no more. */
        BROKE_OFF,
        /** The test is held up by a wait that has a limit, or by a busy machine. */
        WAITING,
        /** All threads wait, and none has a limit. */
        STUCK
    }

    public Kind kind = Kind.STARTED;

    /** {@code com.example.PricingTest#method}, a class alone, or empty for the whole run. */
    public String test = "";

    /** What was thrown, then its causes. */
    public List<Thrown> thrown = new ArrayList<>();

    /** With {@link Kind#ALL_RAN}: whether a test bound a fixed port, or talked to a server. */
    public boolean usedServer;

    /** With {@link Kind#ALL_RAN}: the Java feature release. */
    public int jdk;

    /** With {@link Kind#WAITING}: for how long since the last report. */
    public long waitedMillis;

    /** With {@link Kind#WAITING}: the wait's limit if that is known and over a minute, else 0. */
    public long limitMillis;
}
