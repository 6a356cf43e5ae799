package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.protocol.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the operands of a mutated comparison of longs or of floating-point numbers. Its jump sees
 * only which of them is larger, so the code shows them here just before.
 */
public final class WideComparisons {
    private static boolean wanted;
    private static Number left = 0;
    private static Number right = 0;
    private static final List<Number> NEAREST = new ArrayList<>();

    private WideComparisons() {}

    public static int longs(long one, long other) {
        if (wanted) {
            next(one, other);
        }
        return Long.compare(one, other);
    }

    /** {@code unordered} is the answer if either is not a number. */
    public static int doubles(double one, double other, int unordered) {
        if (wanted) {
            next(one, other);
        }
        return one < other ? -1 : one == other ? 0 : one > other ? 1 : unordered;
    }

    public static int floats(float one, float other, int unordered) {
        return doubles(one, other, unordered);
    }

    /** Says whether the mutant that is on is at such a comparison. */
    static void want(boolean wide) {
        wanted = wide;
    }

    /** The two that came nearest since this was last asked; none if the mutant compared nothing. */
    static synchronized List<Term> take() {
        List<Term> operands = new ArrayList<>();
        if (wanted) {
            next(0, 0);
            NEAREST.forEach(number -> operands.add(Term.literal(number)));
        }
        NEAREST.clear();
        return operands;
    }

    /** If the mutant has compared since the last two numbers came, it was with those. */
    private static synchronized void next(Number one, Number other) {
        if (Switch.takeGap() != 0
                && (NEAREST.isEmpty()
                        || apart(left, right) < apart(NEAREST.get(0), NEAREST.get(1)))) {
            NEAREST.clear();
            NEAREST.add(left);
            NEAREST.add(right);
        }
        left = one;
        right = other;
    }

    private static double apart(Number one, Number other) {
        return Math.abs(one.doubleValue() - other.doubleValue());
    }
}
