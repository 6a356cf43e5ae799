package dev.mutastic.aggregator.gate;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.Asked;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.BuildTool;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a run must do to pass. One rule applies, the first of these that fits: a shard alone passes;
 * {@code only} needs its mutants caught; {@code failOnNew} needs no new miss; otherwise the score
 * must reach the threshold, and each module's its own. A run with nothing to score, as when {@code
 * since} finds no change, reaches every threshold. Under each rule, a mutant that could not be
 * tried counts as missed. A run itself says whether it is a shard, and what {@code only} asked for.
 *
 * @param threshold for the summed counts
 * @param moduleThresholds by {@code groupId:artifactId}, for the modules that set one of their own
 * @param failOnNew the baseline's rule, where that is asked for
 */
public record Gate(int threshold, Map<String, Integer> moduleThresholds, Optional<Rule> failOnNew) {

    /** The gate of a score alone. */
    public static Gate of(int threshold) {
        return new Gate(threshold, Map.of(), Optional.empty());
    }

    /** For a module's own files in a reactor, where all else waits for the merged run. */
    public Gate ofModule(String module) {
        return new Gate(moduleThresholds.getOrDefault(module, 0), Map.of(), failOnNew);
    }

    public GateOutcome judge(RecordedRun run, BuildTool tool) throws IOException {
        RecordedRun ungated = run.endingWith(run.finished().with(RunFinished.THRESHOLD, 0));
        if (run.started().get(RunStarted.SHARE) != null) {
            return new GateOutcome(ungated.finished(), Optional.empty(), List.of());
        }
        List<Asked> asked = run.finished().get(RunFinished.ASKED);
        if (asked != null) {
            Optional<String> failure = Asked.failure(asked);
            return new GateOutcome(
                    ungated.finished(),
                    failure,
                    failure.isEmpty() ? List.of("Every mutant asked for is caught.") : List.of());
        }
        if (failOnNew.isPresent()) {
            return failOnNew.get().judge(ungated, tool);
        }
        return new ThresholdRule(threshold, moduleThresholds).judge(run, tool);
    }
}
