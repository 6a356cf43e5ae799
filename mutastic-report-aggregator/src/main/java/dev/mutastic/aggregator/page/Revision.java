package dev.mutastic.aggregator.page;

import dev.mutastic.events.Hang;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Status;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A verdict that flaky tests made the run take back.
 *
 * @param tests those that caused it
 */
record Revision(Status before, List<String> tests) {
    /** Empty if the revision only dropped a test from those that reach the mutant. */
    static Optional<Revision> between(MutantResult first, MutantResult last) {
        String falseCatch = last.get(MutantResult.FALSE_CATCH_BY);
        if (falseCatch != null && !last.isFlaky()) {
            // A catch that proves false at once is in no first result.
            Status before = first.status().caught() ? first.status() : Status.KILLED;
            return Optional.of(new Revision(before, List.of(falseCatch)));
        }
        if (last.isFlaky()) {
            return Optional.of(new Revision(Status.SURVIVED, catcherOf(last)));
        }
        if (first.status() == last.status()) {
            return Optional.empty();
        }
        return Optional.of(
                new Revision(
                        first.status(),
                        first.status().caught() ? catcherOf(first) : first.coveredBy()));
    }

    private static List<String> catcherOf(MutantResult mutant) {
        Hang hang = mutant.get(MutantResult.HANG);
        return Stream.ofNullable(hang == null ? mutant.get(MutantResult.CAUGHT_BY) : hang.test())
                .toList();
    }
}
