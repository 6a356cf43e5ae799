package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.DoneWhen;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Points from a run that left misses to the goal {@code next}. */
final class NextStep {
    private NextStep() {}

    /**
     * The commands of a miss. None after a shard, or a run of mutants that were asked for by id.
     */
    static Optional<DoneWhen> after(RecordedRun run, BuildTool tool) throws IOException {
        if (run.finished().tally().survived() == 0
                || run.finished().get(RunFinished.ASKED) != null
                || run.started().get(RunStarted.SHARE) != null) {
            return Optional.empty();
        }
        for (String file : run.files()) {
            List<MutantResult> missed = run.mutantsIn(file, Status.SURVIVED::equals);
            if (!missed.isEmpty()) {
                return missed.get(0).doneWhen(tool);
            }
        }
        return Optional.empty();
    }

    /** The last line for people, if any. */
    static List<String> lines(RecordedRun run, BuildTool tool) throws IOException {
        return after(run, tool)
                .map(DoneWhen::next)
                .map(next -> "For the test to write first, run: " + SafeText.of(next))
                .stream()
                .toList();
    }
}
