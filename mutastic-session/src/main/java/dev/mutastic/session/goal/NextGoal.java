package dev.mutastic.session.goal;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.MergedRun;
import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.aggregator.queue.MissQueue;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.mutants.ignore.SourceLines;
import dev.mutastic.events.MutantResult;
import dev.mutastic.session.job.CurrentMisses;
import dev.mutastic.session.job.CurrentResults;
import dev.mutastic.session.job.ModuleJob;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.settings.GoalContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Shows the most useful tests to write next. */
public record NextGoal(GoalContext context) {
    public void run(int count) {
        Format format = context.format();

        Optional<Predicate<MutantResult>> baseline = new BaselineFile(context.root()).accepted();
        List<ModuleJob> jobs = CurrentResults.jobs(context);
        if (jobs.isEmpty()) {
            context.notices().warn("There is no queue: every module is skipped or has no code.");
            return;
        }
        MergedRun merged = CurrentResults.merged(context, jobs);
        CurrentMisses misses = CurrentMisses.of(context, jobs, merged, format);
        MissQueue queue =
                MissQueue.of(
                        misses.missed(), misses.uncovered(), baseline, proposed(merged.sources()));
        List<Item> shown = Item.withEachTestOnce(misses.withTests(queue.top(count)));
        format.show(shown, queue.finished(shown.size()), context.console(), merged.sources());
    }

    /** Tells the missed mutants that have a proposed ignore which is not stale. */
    private Predicate<MutantResult> proposed(Sources sources) {
        Ignores ignores = Ignores.read(context.root());
        if (ignores.entries().isEmpty()) {
            return mutant -> false;
        }
        Map<String, SourceLines> byModule = new HashMap<>();
        for (ProjectModule module : context.project().modules()) {
            byModule.put(
                    module.id(), new SourceLines(sources.baseDirectory(), module.sourceEncoding()));
        }
        return mutant -> {
            SourceLines lines = byModule.get(mutant.get(MutantResult.MODULE));
            return lines != null
                    && sources.has(mutant.location().file())
                    && ignores.proposes(mutant, lines);
        };
    }
}
