package dev.mutastic.worker.trace;

import dev.mutastic.worker.protocol.TestTrace;
import java.util.Arrays;

/** A bounded buffer of events, with a hash that goes on when it is full. */
final class EventBuffer {
    private final int limit;
    private int[] numbers = new int[64 * TestTrace.EVENT_SIZE];
    private int length;
    private long hash;

    EventBuffer(int mostEvents) {
        limit = mostEvents * TestTrace.EVENT_SIZE;
    }

    /** {@code more} tells events apart in the hash alone. */
    void add(TestTrace.Kind kind, int site, int value, int more) {
        hash = TracedValues.mix(TracedValues.mix(hash, (long) site << 32 | more), value);
        if (isFull()) {
            return;
        }
        if (length == numbers.length) {
            numbers = Arrays.copyOf(numbers, length * 2);
        }
        numbers[length++] = kind.ordinal();
        numbers[length++] = site;
        numbers[length++] = value;
    }

    boolean isFull() {
        return length >= limit;
    }

    long hash() {
        return hash;
    }

    int[] after(int[] earlier) {
        int[] all = Arrays.copyOf(earlier, earlier.length + length);
        System.arraycopy(numbers, 0, all, earlier.length, length);
        return all;
    }
}
