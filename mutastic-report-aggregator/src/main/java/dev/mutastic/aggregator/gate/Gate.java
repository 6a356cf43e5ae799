package dev.mutastic.aggregator.gate;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.Asked;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.StopCause;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SafeText;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a run must do to pass. One rule applies, the first of these that fits: a shard alone passes;
 * {@code only} needs its mutants caught; {@code failOnNew} needs no new miss; otherwise the score
 * must reach the threshold, and each module's its own. A run with nothing to score, as when {@code
 * since} finds no change, reaches every threshold. Under each rule, a mutant that could not be
 * tried or is unjudged counts as missed. A run itself says whether it is a shard, and what {@code
 * only} asked for.
 *
 * @param threshold for the summed counts
 * @param moduleThresholds by {@code groupId:artifactId}, for the modules that set one of their own
 * @param coveredThreshold for the covered score of the summed counts
 * @param moduleCoveredThresholds the same for single modules
 * @param failOnNew the baseline's rule, where that is asked for
 */
public record Gate(
        int threshold,
        Map<String, Integer> moduleThresholds,
        int coveredThreshold,
        Map<String, Integer> moduleCoveredThresholds,
        Optional<Rule> failOnNew) {
    /** With no threshold for the covered score. */
    public Gate(int threshold, Map<String, Integer> moduleThresholds, Optional<Rule> failOnNew) {
        this(threshold, moduleThresholds, 0, Map.of(), failOnNew);
    }

    /** The gate of a score alone. */
    public static Gate of(int threshold) {
        return new Gate(threshold, Map.of(), Optional.empty());
    }

    /** For a module's own files in a reactor, where all else waits for the merged run. */
    public Gate ofModule(String module) {
        return new Gate(
                moduleThresholds.getOrDefault(module, 0),
                Map.of(),
                moduleCoveredThresholds.getOrDefault(module, 0),
                Map.of(),
                failOnNew);
    }

    /** A run that cannot be trusted fails, whatever its rule says. */
    public GateOutcome judge(RecordedRun run, BuildTool tool) throws IOException {
        GateOutcome outcome = byRule(run, tool);
        return distrust(run.finished())
                .map(why -> new GateOutcome(outcome.finished(), Optional.of(why), outcome.notes()))
                .orElse(outcome);
    }

    /** The catches of a stopped run may not have been checked for flaky tests. */
    private static Optional<String> distrust(RunFinished run) {
        if (run.get(RunFinished.STOPPED_BY) == StopCause.SIGNAL) {
            return Optional.of(
                    "The run was stopped before it finished, so it passes no gate. Run it again.");
        }
        return Optional.ofNullable(run.get(RunFinished.UNTESTED_MODULES))
                .map(
                        modules ->
                                "The budget is too short: it ended before the tests of %s had run once with no mutant in, so no mutant was tried there.\nRaise mutastic.budget. It counts from the start of the build, and must cover compiling and those tests."
                                        .formatted(SafeText.of(String.join(", ", modules))));
    }

    /** For the failure of a run that has unjudged mutants. */
    public static String unjudgedInWords(int count) {
        return "%s unjudged, and a gate counts %s as missed. Run again to go on from here, or raise mutastic.budget."
                .formatted(
                        count == 1 ? "1 mutant is" : count + " mutants are",
                        count == 1 ? "it" : "them");
    }

    private GateOutcome byRule(RecordedRun run, BuildTool tool) throws IOException {
        RecordedRun ungated = run.endingWith(run.finished().with(RunFinished.THRESHOLD, 0));
        if (run.started().get(RunStarted.SHARE) != null) {
            return new GateOutcome(ungated.finished(), Optional.empty(), List.of());
        }
        List<Asked> asked = run.finished().get(RunFinished.ASKED);
        if (asked != null) {
            int unjudged = run.finished().unjudged();
            Optional<String> failure =
                    unjudged > 0 ? Optional.of(unjudgedInWords(unjudged)) : Asked.failure(asked);
            return new GateOutcome(
                    ungated.finished(),
                    failure,
                    failure.isEmpty() ? List.of("Every mutant asked for is caught.") : List.of());
        }
        if (failOnNew.isPresent()) {
            return failOnNew.get().judge(ungated, tool);
        }
        return new ThresholdRule(this).judge(run, tool);
    }
}
