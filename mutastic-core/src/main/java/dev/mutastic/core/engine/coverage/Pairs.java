package dev.mutastic.core.engine.coverage;

import java.util.Set;
import java.util.stream.IntStream;

/** Arrays in which each probe is followed by its count. */
final class Pairs {
    /** Takes a probe and its count. */
    interface Visitor {
        void visit(int probe, int count);
    }

    private Pairs() {}

    static void forEach(int[] pairs, Visitor visitor) {
        for (int i = 0; i < pairs.length; i += 2) {
            visitor.visit(pairs[i], pairs[i + 1]);
        }
    }

    static int[] without(int[] pairs, Set<Integer> probes) {
        IntStream.Builder kept = IntStream.builder();
        forEach(
                pairs,
                (probe, count) -> {
                    if (!probes.contains(probe)) {
                        kept.add(probe).add(count);
                    }
                });
        return kept.build().toArray();
    }
}
