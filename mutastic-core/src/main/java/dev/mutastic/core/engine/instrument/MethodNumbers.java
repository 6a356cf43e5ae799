package dev.mutastic.core.engine.instrument;

import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * The numbers by which methods report that they were entered. The inputs that workers report get
 * the numbers after them, so that one bit set holds all that a test rests on.
 */
public interface MethodNumbers {
    /** With these, no method reports. */
    MethodNumbers NONE =
            new MethodNumbers() {
                @Override
                public int size() {
                    return 0;
                }

                @Override
                public int of(String className, String method) {
                    return -1;
                }

                @Override
                public Used usedBy(byte[] entered, List<String> inputs, boolean calledOutward) {
                    return new Used(new BitSet(), new BitSet(), Map.of());
                }
            };

    /**
     * What some tests rest on.
     *
     * @param all the methods that they entered, and their inputs
     * @param kept the inputs that later tests may use without asking again, by what keeps them
     */
    record Used(BitSet all, BitSet inputs, Map<String, BitSet> kept) {}

    /** One more than the highest number of a method. */
    int size();

    /**
     * Negative for a method that has none.
     *
     * @param method its name and descriptor
     */
    int of(String className, String method);

    /**
     * Numbers a worker's report.
     *
     * @param calledOutward whether the tests may have used what a library keeps
     */
    Used usedBy(byte[] entered, List<String> inputs, boolean calledOutward);
}
