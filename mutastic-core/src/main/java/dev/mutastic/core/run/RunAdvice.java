package dev.mutastic.core.run;

import dev.mutastic.core.advice.diagnosis.Diagnosis;
import dev.mutastic.core.advice.diagnosis.Diagnosis.Miss;
import dev.mutastic.core.advice.diagnosis.Differentials;
import dev.mutastic.core.advice.diagnosis.Observation;
import dev.mutastic.core.advice.diagnosis.StoredAdvice;
import dev.mutastic.core.advice.diagnosis.Tracings;
import dev.mutastic.core.advice.diagnosis.WarmTracings;
import dev.mutastic.core.advice.suggest.Suggestions;
import dev.mutastic.core.engine.SpareJvms;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.workers.WorkerPool;
import dev.mutastic.core.incremental.cache.VerdictCache;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.Deadline;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.Differential;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes a run's misses from their verdicts to all the advice that its settings ask for. */
final class RunAdvice implements SpareJvms.Borrower {
    private final RunRequest request;
    private final AdviceSettings settings;
    private final StoredAdvice stored;
    private final List<CompiledClass> classes;
    private final Optional<VerdictCache> cache;
    private final WorkerPool pool;
    private final RunClock clock;
    private final @Nullable Deadline deadline;
    private final WatchedNotices notices;
    private final WarmTracings warm;
    private final Differentials differentials = new Differentials();
    private boolean cutShort;

    RunAdvice(
            RunRequest request,
            AdviceSettings settings,
            List<CompiledClass> classes,
            Optional<VerdictCache> cache,
            WorkerPool pool,
            RunClock clock,
            @Nullable Deadline deadline,
            Notices notices) {
        this.request = request;
        this.settings = settings;
        this.stored = settings.stored();
        this.classes = classes;
        this.cache = cache;
        this.pool = pool;
        this.clock = clock;
        this.deadline = deadline;
        this.notices = new WatchedNotices(notices);
        this.warm = new WarmTracings(request, notices, settings.assertions(), classes);
        cache.ifPresent(stored::follow);
    }

    /** Whether a result should wait, since there may be more to say of it. */
    boolean awaits(MutantResult result) {
        return !Miss.hasCause(result)
                || (Miss.is(result) && (settings.suggest() || settings.differential()));
    }

    /** Null unless the run was to compare traces. */
    @Nullable Differential differential() {
        return settings.differential() ? differentials.totals() : null;
    }

    @Override
    public void use(SpareJvms spare, List<EarlierVerdicts.Decision> decisions) {
        List<EarlierVerdicts.Decision> open =
                decisions.stream()
                        .filter(
                                each ->
                                        each.verdict().status() == Status.SURVIVED
                                                && !each.verdict().differedIn().isEmpty()
                                                && each.mutant().annotation() == null)
                        .filter(each -> !stored.hasWhy(each.mutant(), each.verdict()))
                        .toList();
        long share = Math.max(Tuning.LEAST_TRACE_NANOS, clock.nanosSoFar() / Tuning.TRACE_SHARE);
        // The reports must still be written in time.
        long left = deadline == null ? Long.MAX_VALUE : deadline.nanosLeft() / 2;
        if (!open.isEmpty() && !settings.differential() && left > 0) {
            clock.diagnosing(
                    () ->
                            warm.trace(
                                    spare,
                                    open,
                                    Math.min(share, left),
                                    left > Tuning.NEW_JVM_NANOS ? Tuning.LEAST_TRACES : 0));
        }
    }

    /** The same misses in the same order. The run's own JVMs must have ended. */
    List<Miss> addTo(List<Miss> held) {
        if (held.isEmpty()) {
            return held;
        }
        List<Miss> misses = new ArrayList<>(held);
        clock.diagnosing(() -> findCauses(misses));
        if (settings.suggest()) {
            clock.suggesting(() -> findTests(misses));
        }
        boolean whole = !cutShort && !notices.warned();
        Duration searched = settings.suggest() && whole ? request.suggest().budget() : null;
        for (Miss miss : misses) {
            // One that was not traced for lack of time gets its turn in a later run.
            if (settings.suggest() || !miss.traces().isEmpty() || stored.has(miss.result())) {
                stored.keep(miss.result(), settings.observe() && whole, searched);
            }
        }
        cache.ifPresent(stored::prune);
        stored.save();
        return misses;
    }

    private void findCauses(List<Miss> misses) {
        misses.replaceAll(miss -> warm.addTo(miss.with(stored.withWhy(miss.result()))));
        Observation causes = new Observation(request);
        apply(causes, misses);
        if (settings.differential()) {
            applyInTime(new Tracings(request, notices, settings.assertions(), true), misses);
            apply(differentials, misses);
        } else if (settings.observe()) {
            applyInTime(
                    new Tracings(request, notices, settings.assertions(), false)
                            .only(stored::needsTraces),
                    misses);
        }
        if (settings.differential() || settings.observe()) {
            apply(causes, misses);
        }
    }

    private void findTests(List<Miss> misses) {
        misses.replaceAll(miss -> miss.with(stored.withTest(miss.result())));
        Runnable freeCores = pool.occupy(request.engine().workers());
        try {
            applyInTime(
                    new Suggestions(request, notices)
                            .only(result -> stored.needsSearch(result, request.suggest().budget())),
                    misses);
        } finally {
            freeCores.run();
        }
    }

    private void apply(Diagnosis diagnosis, List<Miss> misses) {
        List<Miss> richer = List.copyOf(diagnosis.of(classes, misses));
        misses.clear();
        misses.addAll(richer);
    }

    /** Past the deadline, the misses go out as they are. */
    private void applyInTime(Diagnosis diagnosis, List<Miss> misses) {
        if (deadline == null) {
            apply(diagnosis, misses);
        } else if (!cutShort) {
            try {
                deadline.check();
                apply(diagnosis, misses);
            } catch (RuntimeException e) {
                deadline.excuse(e);
                cutShort = true;
                notices.info("The run ended before it could look into its misses.");
            }
        }
    }
}
