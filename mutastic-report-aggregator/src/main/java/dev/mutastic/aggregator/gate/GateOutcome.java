package dev.mutastic.aggregator.gate;

import dev.mutastic.events.RunFinished;
import java.util.List;
import java.util.Optional;

/**
 * How a finished run was judged.
 *
 * @param finished the last event, with the verdict in it
 * @param failure what to fail the build with; empty if the run passed its gate
 * @param notes lines for people, which the console shows under the totals
 */
public record GateOutcome(RunFinished finished, Optional<String> failure, List<String> notes) {
    /** Sets the event's {@code passed}, so that it cannot disagree with the build. */
    public GateOutcome {
        finished = finished.with(RunFinished.PASSED, failure.isEmpty());
        notes = List.copyOf(notes);
    }
}
