package dev.mutastic.worker.lab;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts the ways that a script takes through some methods, so that a new way can be kept. */
public final class TakenBranches {
    /**
     * A place is the number of its method, then this many bits that tell it from its neighbours.
     */
    public static final int PLACE_BITS = 12;

    private static final int MASK = (1 << PLACE_BITS) - 1;

    /** Counts of 1, 2, 3 to 4 and more are told apart. */
    private static final int KINDS_OF_COUNT = 4;

    private static final int[] COUNTS = new int[MASK + 1];
    private static BitSet followed = new BitSet();

    private static @Nullable Thread owner;
    private static volatile boolean otherThreads;

    private TakenBranches() {}

    /** The main code has come to the start of a method or of a branch. */
    public static void pass(int place) {
        if (Thread.currentThread() != owner) {
            otherThreads = true;
        } else if (followed.get(place >>> PLACE_BITS)) {
            COUNTS[place & MASK]++;
        }
    }

    static void follow(List<Integer> methods) {
        followed = new BitSet();
        methods.forEach(followed::set);
    }

    /** Counts from nothing, on this thread. */
    static void start() {
        Arrays.fill(COUNTS, 0);

        owner = Thread.currentThread();
        otherThreads = false;
    }

    /** Whether another thread has run the main code since the start. */
    static boolean sawOtherThreads() {
        return otherThreads;
    }

    /** A number for each place that was passed, and for how often. */
    static int[] taken() {
        int[] taken = new int[64];
        int size = 0;
        for (int place = 0; place < COUNTS.length; place++) {
            int count = COUNTS[place];
            if (count != 0) {
                taken = size < taken.length ? taken : Arrays.copyOf(taken, 2 * size);
                taken[size++] =
                        place * KINDS_OF_COUNT + (count <= 2 ? count - 1 : count <= 4 ? 2 : 3);
            }
        }
        return Arrays.copyOf(taken, size);
    }
}
