package dev.mutastic.core.advice.suggest.search;

import java.util.List;
import java.util.Random;

/** Seeded choices, so that the same mutant gets the same search. */
final class SeededChoices {
    private final Random random;

    SeededChoices(long seed) {
        random = new Random(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean percent(int chance) {
        return below(100) < chance;
    }

    <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    <T> T pick(List<? extends T> options, T otherwise) {
        return options.isEmpty() ? otherwise : options.get(below(options.size()));
    }

    /** Any of them, but more often one near the front. */
    <T> T pickEarly(List<T> options) {
        return options.get(below(below(options.size()) + 1));
    }
}
