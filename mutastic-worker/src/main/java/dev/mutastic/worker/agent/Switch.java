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
    static boolean differed;
    private static long gap;

    private Switch() {}

    /** The mutated code is about to run, and counts as differing from the real code. */
    public static void hit() {
        reach();
        differed = true;
    }

    /** The mutated code is about to run, and {@link Differs} will say whether it differs. */
    public static void reach() {
        ran = true;
        times++;
    }

    /** Whether it has computed something else than the real code since this was last asked. */
    public static boolean takeDiffered() {
        boolean answer = differed;
        differed = false;
        return answer;
    }

    /** The mutated comparison came out as the real one, with operands this far apart. */
    static void agreed(long distance) {
        if (gap == 0 || Math.abs(distance) < Math.abs(gap)) {
            gap = distance;
        }
    }

    /** The least such distance since this was last asked; 0 if there was none. */
    public static long takeGap() {
        long taken = gap;
        gap = 0;
        return taken;
    }

    /** How often the mutated code has run since this was last asked. */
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
