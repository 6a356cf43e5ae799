package dev.mutastic.aggregator.gate;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Untried;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Each score must reach its threshold, and each module's its own, with untried and unjudged mutants
 * missed.
 */
record ThresholdRule(Gate gate) implements Rule {
    @Override
    public GateOutcome judge(RecordedRun run, BuildTool tool) {
        RunFinished finished = run.finished();
        int overall = Math.max(gate.threshold(), ofOnlyModule(run, gate.moduleThresholds()));
        int covered =
                Math.max(
                        gate.coveredThreshold(), ofOnlyModule(run, gate.moduleCoveredThresholds()));
        List<String> failures =
                new ArrayList<>(
                        new Counts(null, finished.tally(), run.untried(), finished.unjudged())
                                .shortfalls(overall, covered, tool));
        List<ModuleTotals> modules = finished.get(RunFinished.MODULES);
        if (modules != null) {
            List<ModuleTotals> judged = new ArrayList<>();
            for (ModuleTotals module : modules) {
                int own = gate.moduleThresholds().getOrDefault(module.module(), 0);
                int ownCovered = gate.moduleCoveredThresholds().getOrDefault(module.module(), 0);
                if (own == 0 && ownCovered == 0) {
                    judged.add(module);
                    continue;
                }
                Untried untried = run.untriedIn(module.module());
                judged.add(module.judgedBy(own, ownCovered, untried));
                failures.addAll(
                        new Counts(module.module(), module.tally(), untried, module.unjudgedCount())
                                .shortfalls(own, ownCovered, tool));
            }
            finished = finished.with(RunFinished.MODULES, judged);
        }
        return new GateOutcome(
                finished.with(RunFinished.THRESHOLD, overall)
                        .with(RunFinished.COVERED_THRESHOLD, covered == 0 ? null : covered),
                failures.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", failures)),
                List.of());
    }

    private static int ofOnlyModule(RecordedRun run, Map<String, Integer> thresholds) {
        RunIdentity identity = run.started().get(RunStarted.IDENTITY);
        return identity == null || run.finished().get(RunFinished.MODULES) != null
                ? 0
                : thresholds.getOrDefault(identity.module(), 0);
    }

    /** Those of one module, or for null, of the whole run. */
    private record Counts(@Nullable String module, Tally counted, Untried untried, int unjudged) {
        /** The lines to fail with; none if both thresholds are reached. */
        List<String> shortfalls(int threshold, int coveredThreshold, BuildTool tool) {
            Tally tally = counted.missing(untried, unjudged);
            List<String> lines = new ArrayList<>();
            if (tally.shortOf(threshold) > 0) {
                lines.add(below("Mutation score", tally, "threshold", threshold, "mutants"));
            }
            if (tally.reached().shortOf(coveredThreshold) > 0) {
                lines.add(
                        below(
                                "Covered score",
                                tally.reached(),
                                "coveredThreshold",
                                coveredThreshold,
                                "mutants that they reach"));
            }
            if (!lines.isEmpty() && untried.count() > 0) {
                lines.add(untried.inWords());
                lines.add(tool.say(Untried.NEXT_STEP));
            }
            if (!lines.isEmpty() && unjudged > 0) {
                lines.add(Gate.unjudgedInWords(unjudged));
            }
            return lines;
        }

        private String below(
                String score, Tally tally, String name, int threshold, String mutants) {
            return "%s %s%% is below %s %s of %s%%: the tests catch %s of %s %s, and must catch %s more."
                    .formatted(
                            module == null
                                    ? score
                                    : "In %s, the %s"
                                            .formatted(module, score.toLowerCase(Locale.ROOT)),
                            tally.score(),
                            module == null ? "the" : "its own",
                            name,
                            threshold,
                            tally.caught(),
                            tally.scored(),
                            mutants,
                            tally.shortOf(threshold));
        }
    }
}
