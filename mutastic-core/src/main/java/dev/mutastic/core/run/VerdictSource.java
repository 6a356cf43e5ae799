package dev.mutastic.core.run;

import dev.mutastic.core.engine.Engine;
import dev.mutastic.core.engine.SpareJvms;
import dev.mutastic.core.engine.reference.ReferenceEngine;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.schedule.Pacing;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.workers.WorkerPool;
import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.incremental.cache.Shortcut;
import dev.mutastic.core.incremental.cache.VerdictCache;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.events.model.Notices;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a run gets its verdicts: from the cache, and from an engine that starts when needed. */
final class VerdictSource implements AutoCloseable {
    private final RunRequest request;
    private final Notices notices;
    private final WorkerPool pool;

    /** Whether the fast path has tests to run. */
    private final boolean canTest;

    private final @Nullable VerdictCache cache;
    private final @Nullable ReferenceEngine reference;
    private @Nullable Engine engine;
    private long freshInPartNanos;
    private SpareJvms.Borrower borrower = SpareJvms.Borrower.NONE;

    /**
     * @param settings null for a run that neither reads nor writes the cache
     */
    VerdictSource(
            RunRequest request,
            boolean hasClasses,
            @Nullable CacheSettings settings,
            Notices notices,
            WorkerPool pool,
            List<TestFork> forks) {
        this.pool = pool;
        this.request = request;
        this.notices = notices;
        boolean isReference = request.engine().isolation() == Isolation.JVM;
        this.reference =
                isReference && !forks.isEmpty()
                        ? new ReferenceEngine(request.engine(), request.layout(), forks, notices)
                        : null;
        this.canTest =
                !isReference
                        && hasClasses
                        && request.testSetups().stream()
                                .anyMatch(setup -> !setup.testClasses().isEmpty());
        this.cache =
                settings == null || !canTest
                        ? null
                        : new VerdictCache(
                                settings,
                                request.layout(),
                                request.testSetups(),
                                request.engine().rechecks(),
                                notices);
    }

    /** Has each engine lend its JVMs once its verdicts are in. */
    void lendJvmsTo(SpareJvms.Borrower next) {
        borrower = next;
    }

    /** Has a JVM boot while the mutants are found, unless the cache may make it needless. */
    void warmUp() {
        if (canTest && (cache == null || !cache.mayReplay())) {
            engine();
        }
    }

    /** Empty if there is no test or no mutant, and the listener then hears nothing. */
    Optional<EngineSummary> decide(
            List<CompiledClass> classes,
            List<Mutant> mutants,
            EngineListener listener,
            @Nullable Pacing pacing) {
        if (reference != null && !mutants.isEmpty()) {
            return Optional.of(reference.run(mutants, listener));
        }
        if (!canTest || mutants.isEmpty()) {
            return Optional.empty();
        }
        if (cache == null) {
            return Optional.of(run(classes, mutants, listener, EarlierVerdicts.NONE, pacing));
        }
        // A run of only some test classes tells nothing until its end, which a budget may not see.
        boolean budgeted = pacing != null && pacing.deadline().hasBudget();
        return cache.replay(mutants, listener)
                .or(
                        () ->
                                budgeted
                                        ? Optional.empty()
                                        : decideInPart(cache, classes, mutants, listener))
                .or(() -> Optional.of(run(classes, mutants, listener, cache, pacing)));
    }

    private EngineSummary run(
            List<CompiledClass> classes,
            List<Mutant> mutants,
            EngineListener listener,
            EarlierVerdicts earlier,
            @Nullable Pacing pacing) {
        if (pacing != null) {
            pacing.deadline().check();
        }
        return engine().lendingTo(pool.keeps() ? ofNewVerdicts() : borrower)
                .run(classes, mutants, listener, earlier, pacing);
    }

    /** Not once an engine holds the slots, nor with a tail, whose revisions are events. */
    private Optional<EngineSummary> decideInPart(
            VerdictCache stored,
            List<CompiledClass> classes,
            List<Mutant> mutants,
            EngineListener listener) {
        if (engine != null || request.engine().rechecks().tail()) {
            return Optional.empty();
        }
        Shortcut.Runner runner =
                (setup, quiet, unheard, earlier) -> {
                    try (Engine partial =
                            Engine.start(
                                    request.engine(),
                                    request.layout(),
                                    List.of(setup),
                                    quiet,
                                    pool)) {
                        partial.lendingTo(ofNewVerdicts()).run(classes, mutants, unheard, earlier);
                        freshInPartNanos += partial.freshStateNanos();
                    }
                };
        return new Shortcut(stored, request.testSetups(), notices).take(mutants, listener, runner);
    }

    /** For a run whose user waits for the answer to one edit. */
    private SpareJvms.Borrower ofNewVerdicts() {
        return (spare, decisions) ->
                borrower.use(
                        spare,
                        decisions.stream().filter(each -> !each.verdict().cached()).toList());
    }

    long freshStateNanos() {
        return freshInPartNanos + (engine == null ? 0 : engine.freshStateNanos());
    }

    Optional<VerdictCache> cache() {
        return Optional.ofNullable(cache);
    }

    /** Ends the JVMs, and gives back their slots. */
    void endJvms() {
        if (engine != null) {
            engine.close();
        }
    }

    @Override
    public void close() {
        try (cache) {
            endJvms();
        }
    }

    private Engine engine() {
        if (engine == null) {
            engine =
                    Engine.start(
                            request.engine(),
                            request.layout(),
                            request.testSetups(),
                            notices,
                            pool);
        }
        return engine;
    }
}
