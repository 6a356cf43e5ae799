package dev.mutastic.aggregator.gate;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.core.event.ModuleTotals;
import dev.mutastic.core.event.RunFinished;
import dev.mutastic.core.event.RunIdentity;
import dev.mutastic.core.event.RunStarted;
import dev.mutastic.core.event.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The score must reach the threshold, and each module's its own. */
record ThresholdRule(int threshold, Map<String, Integer> moduleThresholds) implements Rule {
    @Override
    public GateOutcome judge(RecordedRun run) {
        RunFinished finished = run.finished();
        List<ModuleTotals> modules = finished.get(RunFinished.MODULES);
        int overall = modules == null ? Math.max(threshold, ofOnlyModule(run)) : threshold;
        List<String> failures = new ArrayList<>();
        if (finished.tally().shortOf(overall) > 0) {
            failures.add("Mutation score " + shortfall(finished.tally(), "the", overall));
        }
        if (modules != null) {
            List<ModuleTotals> judged = new ArrayList<>();
            for (ModuleTotals module : modules) {
                Integer own = moduleThresholds.get(module.module());
                judged.add(own == null ? module : module.judgedBy(own));
                if (own != null && module.tally().shortOf(own) > 0) {
                    failures.add(
                            "In %s, the mutation score %s"
                                    .formatted(
                                            module.module(),
                                            shortfall(module.tally(), "its own", own)));
                }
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

    private static String shortfall(Tally tally, String whose, int threshold) {
        return "%s%% is below %s threshold of %s%%: the tests catch %s of %s mutants, and must catch %s more."
                .formatted(
                        tally.score(),
                        whose,
                        threshold,
                        tally.caught(),
                        tally.scored(),
                        tally.shortOf(threshold));
    }
}
