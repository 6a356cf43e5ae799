package dev.mutastic.worker.agent;

/** Says which mutant is on. Every mutated site asks it. */
public class Switch {
    public static final int OFF = -1;

    /** Not volatile, as it is read in hot loops: whatever hands a thread its work publishes it. */
    public static int on = OFF;

    /** Once set, the test frameworks start no further test. */
    public static volatile boolean stopped;

    private static boolean ran;
    private static long times;

    private Switch() {}

    /** The mutated code is about to run. */
    public static void hit() {
        ran = true;
        times++;
    }

    /** How often it has since this was last asked. */
    public static long takeTimes() {
        long taken = times;
        times = 0;
        return taken;
    }

    /** Whether the mutated code has run since this was last asked. */
    public static boolean takeRan() {
        boolean answer = ran;
        ran = false;
        return answer;
    }

    static void ranEarlier() {
        ran = true;
    }
}
