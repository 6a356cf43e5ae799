package dev.mutastic.session.job;

import dev.mutastic.aggregator.merge.Rebase;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.run.ListedMutant;
import dev.mutastic.core.run.MutantSearch;
import dev.mutastic.events.HeldMiss;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.SharedBudget;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Lists the build's mutants, and runs those that a caller picks from the list. */
public record ChosenMutants(GoalContext context) {
    public List<ListedMutant> list(Function<MutantSearch, List<ListedMutant>> ofModule) {
        return CurrentResults.jobs(context).stream()
                .map(job -> new MutantSearch(job.request(), context.notices()))
                .flatMap(search -> ofModule.apply(search).stream())
                .toList();
    }

    /** Stores nothing but what the cache learns. */
    public void run(List<ListedMutant> mutants, Consumer<MutantResult> results) {
        Map<String, List<ListedMutant>> byModule =
                mutants.stream().collect(Collectors.groupingBy(ListedMutant::module));
        context.withCode().stream()
                .filter(module -> !byModule.containsKey(module.id()))
                .forEach(new SharedBudget(context)::passOver);
        for (ModuleJob job : CurrentResults.jobs(context)) {
            List<ListedMutant> own = byModule.get(job.module().id());
            if (own != null) {
                run(job, own, results);
            }
        }
    }

    private void run(ModuleJob job, List<ListedMutant> own, Consumer<MutantResult> results) {
        Project project = context.project();
        Rebase rebase =
                Rebase.of(ResultFolders.of(project, job.module()), ResultFolders.root(project));
        RunRequest request =
                job.request()
                        .within(own.stream().map(mutant -> mutant.location().className()).toList())
                        .choosing(
                                own.stream()
                                        .map(ListedMutant::fingerprint)
                                        .collect(Collectors.toSet()));
        job.with(request)
                .run(
                        event -> {
                            if (event instanceof MutantResult result) {
                                results.accept(rebase.mutant(result));
                            } else if (event instanceof HeldMiss held) {
                                results.accept(rebase.mutant(held.get(HeldMiss.RESULT)));
                            } else if (event instanceof RunFinished finished) {
                                finished.partialNote().ifPresent(context.notices()::warn);
                            }
                        });
    }
}
