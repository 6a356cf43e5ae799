package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.Tuning;
import java.time.Duration;

/**
 * How far the search for one mutant goes. Counts end it, so that it ends alike on every machine.
 *
 * @param scale 1 for the default budget
 * @param deadline by {@link System#nanoTime}; only code that is slow in itself comes to it
 */
public record SearchEffort(double scale, long deadline) {
    /** From now on. */
    public static SearchEffort of(Duration budget) {
        return new SearchEffort(
                (double) budget.toMillis() / SuggestSettings.PLAIN.budget().toMillis(),
                System.nanoTime() + budget.multipliedBy(Tuning.SUGGESTION_GUARD).toNanos());
    }

    /** What becomes of a count that is meant for the default budget. */
    public int scaled(int count) {
        return (int) Math.ceil(count * Math.min(scale, Tuning.SUGGESTION_GUARD));
    }

    /** With each count divided so. */
    public SearchEffort dividedBy(int divisor) {
        return new SearchEffort(Math.min(scale, Tuning.SUGGESTION_GUARD) / divisor, deadline);
    }

    public boolean isOverdue() {
        return System.nanoTime() - deadline > 0;
    }
}
