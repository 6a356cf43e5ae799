package dev.mutastic.core.run;

import dev.mutastic.core.engine.Engine;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.workers.WorkerPool;
import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.incremental.cache.VerdictCache;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.events.model.Notices;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Says what a module's run would take. It writes no results, and stores no verdict. */
public record RunEstimate(RunRequest request, Notices notices) {
    /**
     * @param cache null if the run would not use it
     * @param sharedIncludes as for {@link MutationRun#amongModules}; null for a module that runs
     *     alone
     */
    public RunEstimated make(
            @Nullable CacheSettings cache,
            WorkerPool pool,
            @Nullable Consumer<List<String>> sharedIncludes) {
        long start = System.nanoTime();
        MutantSearch search = new MutantSearch(request, notices);
        List<CompiledClass> classes = search.classes();
        List<Mutant> taken = RunMutants.of(search.in(classes, sharedIncludes), request).taken();
        List<Mutant> toRun = taken.stream().filter(request.selection()::runs).toList();
        RunEstimated found =
                RunEstimated.of(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start))
                        .with(RunEstimated.MUTANTS, taken.size());
        if (toRun.isEmpty()
                || request.testSetups().stream().allMatch(setup -> setup.testClasses().isEmpty())) {
            return found;
        }
        if (cache == null || request.engine().isolation() == Isolation.JVM) {
            return found.plus(ofTests(classes, toRun, EarlierVerdicts.NONE, pool));
        }
        try (VerdictCache stored =
                new VerdictCache(
                        cache,
                        request.layout(),
                        request.testSetups(),
                        request.engine().rechecks(),
                        notices)) {
            return stored.replay(toRun, EngineListener.NONE).isPresent()
                    ? found.with(RunEstimated.REUSED, toRun.size())
                    : found.plus(ofTests(classes, toRun, stored, pool));
        }
    }

    private RunEstimated ofTests(
            List<CompiledClass> classes,
            List<Mutant> mutants,
            EarlierVerdicts earlier,
            WorkerPool pool) {
        try (Engine engine =
                Engine.start(
                        request.engine(), request.layout(), request.testSetups(), notices, pool)) {
            return engine.estimate(classes, mutants, earlier);
        }
    }
}
