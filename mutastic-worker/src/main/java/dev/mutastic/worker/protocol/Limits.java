package dev.mutastic.worker.protocol;

/** How much one test may do. There is no limit until one is set. */
public final class Limits {
    public long turns = Long.MAX_VALUE;
    public long work = Long.MAX_VALUE;

    /** The lower budget of turns for a test that fills the heap, as few turns may do. */
    public long hoardingTurns = Long.MAX_VALUE;

    /** Whether the mutant changes a number, and so may make a loop long rather than endless. */
    public boolean numeric;

    /** Whether a test may go on for a while past its budget, in case it ends. */
    public boolean grace = true;

    /** After this long, a test is stopped if no thread can ever wake it. */
    public long stuckMillis = Long.MAX_VALUE;

    public long millis = Long.MAX_VALUE;

    /** How much longer than that it may spend in waits that have a limit. */
    public long waitMillis;

    /** The turns and the work that it takes with no mutant in. */
    public long usualSteps = Long.MAX_VALUE;
}
