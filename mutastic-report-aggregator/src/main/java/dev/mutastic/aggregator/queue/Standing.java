package dev.mutastic.aggregator.queue;

import java.util.Comparator;

/**
 * What a line is ranked by; the least goes first. With it, the queues of several files merge into
 * one without holding on to their mutants.
 */
public record Standing(boolean legacy, boolean conditionOrRemoval, int tests, String file, int line)
        implements Comparable<Standing> {
    private static final Comparator<Standing> ORDER =
            Comparator.comparing(Standing::legacy)
                    .thenComparing(standing -> !standing.conditionOrRemoval())
                    .thenComparingInt(standing -> -standing.tests())
                    .thenComparing(Standing::file)
                    .thenComparingInt(Standing::line);

    public static Standing of(Item item) {
        return RunOrder.standingOf(item.mutants(), item.legacy());
    }

    @Override
    public int compareTo(Standing other) {
        return ORDER.compare(this, other);
    }
}
