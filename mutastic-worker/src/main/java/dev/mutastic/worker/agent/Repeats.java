package dev.mutastic.worker.agent;

import org.jspecify.annotations.Nullable;

/**
 * Proves that a loop never ends: its thread is back in a state that it was in before, and nothing
 * outside that state can change its course.
 */
final class Repeats {
    /** A round may have many steps, so a comparison tries this many in a row. */
    private static final int MOST_TRIES = 64;

    /** To follow the frames' references costs as much as this many looks at the frames alone. */
    private static final int TRIES_PER_WALK = 16;

    enum Finding {
        GOES_ON,
        /** It reads the clock, or goes round until another thread's timed wait is over. */
        WAITS,
        NEVER_ENDS
    }

    private @Nullable LoopState earlier;
    private int tries;
    private long firstSize = -1;
    private long growth;
    private long mereGrowth;
    private boolean recurses;

    /** Whether {@link #compare} needs to see the very next step as well. */
    boolean isComparing() {
        return tries > 0;
    }

    /** How many more elements the arrays have that the loop can reach, since the first look. */
    long growth() {
        return growth;
    }

    /** The same for its buffers, for as long as nothing else has changed. */
    long mereGrowth() {
        return mereGrowth;
    }

    /** Whether a recursion has been seen at two depths, so that its loops come to an end. */
    boolean recurses() {
        return recurses;
    }

    /** Compares the current thread's state with that at the end of the last comparison. */
    Finding compare() {
        LoopState before = earlier;
        LoopState now = new LoopState();
        boolean same = false;
        long grown = 0;
        recurses |=
                before != null
                        && Math.min(before.recursion(), now.recursion()) > 2
                        && before.recursion() != now.recursion();
        if (before != null && now.hasSameFrames(before)) {
            same = now.hasSameObjects(before);
            grown = now.mereGrowthSince(before);
            tries += TRIES_PER_WALK;
        }
        if (before != null && !same && grown == 0 && now.isReadable() && ++tries < MOST_TRIES) {
            return Finding.GOES_ON;
        }
        tries = 0;
        long size = now.walk();
        firstSize = firstSize < 0 ? size : firstSize;
        growth = size - firstSize;
        mereGrowth = grown == 0 ? 0 : mereGrowth + grown;
        earlier = now;
        if (before != null && now.clockReads != before.clockReads) {
            return Finding.WAITS;
        }
        if (before == null || !same || now.draws != before.draws) {
            return Finding.GOES_ON;
        }
        if (before.others == Steps.OtherThreads.WORK || now.others == Steps.OtherThreads.WORK) {
            return Finding.GOES_ON;
        }
        return before.others == now.others && now.others == Steps.OtherThreads.WAIT_FOR_EVER
                ? Finding.NEVER_ENDS
                : Finding.WAITS;
    }

    /** A loop that sleeps expects a change from outside, which a library's object may stand for. */
    boolean pollsForEver() {
        return compare() == Finding.NEVER_ENDS
                && earlier != null
                && earlier.holdsOnlyData()
                && !Effects.startedProcess();
    }
}
