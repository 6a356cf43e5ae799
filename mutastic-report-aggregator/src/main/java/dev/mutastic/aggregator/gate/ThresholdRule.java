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
import java.util.Map;
import java.util.Optional;

/** The score must reach the threshold, and each module's its own, with untried mutants missed. */
record ThresholdRule(int threshold, Map<String, Integer> moduleThresholds) implements Rule {
    @Override
    public GateOutcome judge(RecordedRun run, BuildTool tool) {
        RunFinished finished = run.finished();
        List<ModuleTotals> modules = finished.get(RunFinished.MODULES);
        int overall = modules == null ? Math.max(threshold, ofOnlyModule(run)) : threshold;
        List<String> failures =
                new ArrayList<>(
                        shortfall(
                                "Mutation score",
                                finished.tally(),
                                run.untried(),
                                "the",
                                overall,
                                tool));
        if (modules != null) {
            List<ModuleTotals> judged = new ArrayList<>();
            for (ModuleTotals module : modules) {
                Integer own = moduleThresholds.get(module.module());
                if (own == null) {
                    judged.add(module);
                    continue;
                }
                Untried untried = run.untriedIn(module.module());
                judged.add(module.judgedBy(own, untried));
                String subject = "In %s, the mutation score".formatted(module.module());
                failures.addAll(shortfall(subject, module.tally(), untried, "its own", own, tool));
            }
            finished = finished.with(RunFinished.MODULES, judged);
        }
        return new GateOutcome(
                finished.with(RunFinished.THRESHOLD, overall),
                failures.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", failures)),
                List.of());
    }

    private int ofOnlyModule(RecordedRun run) {
        RunIdentity identity = run.started().get(RunStarted.IDENTITY);
        return identity == null ? 0 : moduleThresholds.getOrDefault(identity.module(), 0);
    }

    /** The lines to fail with; none if the threshold is reached. */
    private static List<String> shortfall(
            String subject,
            Tally counted,
            Untried untried,
            String whose,
            int threshold,
            BuildTool tool) {
        Tally tally = counted.missing(untried);
        if (tally.shortOf(threshold) == 0) {
            return List.of();
        }
        String low =
                "%s %s%% is below %s threshold of %s%%: the tests catch %s of %s mutants, and must catch %s more."
                        .formatted(
                                subject,
                                tally.score(),
                                whose,
                                threshold,
                                tally.caught(),
                                tally.scored(),
                                tally.shortOf(threshold));
        return untried.count() == 0
                ? List.of(low)
                : List.of(low, untried.inWords(), tool.say(Untried.NEXT_STEP));
    }
}
