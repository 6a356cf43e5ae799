package dev.mutastic.aggregator;

import dev.mutastic.core.event.RunFinished;
import dev.mutastic.core.event.Tally;
import java.util.Optional;

/**
 * How a finished run was judged.
 *
 * @param failure the one line to fail the build with; empty if the run passed its gate
 */
public record Outcome(RunFinished finished, Optional<String> failure) {
    static Outcome of(RunFinished finished) {
        if (finished.get(RunFinished.PASSED)) {
            return new Outcome(finished, Optional.empty());
        }
        Tally tally = finished.tally();
        int threshold = finished.get(RunFinished.THRESHOLD);
        return new Outcome(
                finished,
                Optional.of(
                        "Mutation score %s%% is below the threshold of %s%%: the tests catch %s of %s mutants, and must catch %s more."
                                .formatted(
                                        tally.score(),
                                        threshold,
                                        tally.caught(),
                                        tally.scored(),
                                        tally.shortOf(threshold))));
    }
}
