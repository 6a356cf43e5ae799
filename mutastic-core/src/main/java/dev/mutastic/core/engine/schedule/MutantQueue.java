package dev.mutastic.core.engine.schedule;

import java.util.List;
import java.util.Optional;

/**
 * Deals a list out in runs of neighbours. Mutants of one class then meet one worker, which loads
 * and compiles its code and tests once for all of them. Thread-safe.
 */
final class MutantQueue<T> {
    private final List<T> items;
    private final int[] next;
    private final int[] end;

    /** The first taker starts with everything. */
    MutantQueue(List<T> items, int takers) {
        this.items = items;
        this.next = new int[takers];
        this.end = new int[Math.max(1, takers)];
        end[0] = items.size();
    }

    /** A taker with nothing left takes over the later half of the largest share. */
    synchronized Optional<T> take(int taker) {
        if (left(taker) == 0) {
            int richest = richest();
            int half = (left(richest) + 1) / 2;
            int last = end[richest];
            end[richest] -= half;
            next[taker] = last - half;
            end[taker] = last;
        }
        return left(taker) == 0 ? Optional.empty() : Optional.of(items.get(next[taker]++));
    }

    synchronized boolean isEmpty() {
        return left(richest()) == 0;
    }

    synchronized void clear() {
        System.arraycopy(next, 0, end, 0, next.length);
    }

    private int richest() {
        int richest = 0;
        for (int taker = 1; taker < next.length; taker++) {
            richest = left(taker) > left(richest) ? taker : richest;
        }
        return richest;
    }

    private int left(int taker) {
        return end[taker] - next[taker];
    }
}
