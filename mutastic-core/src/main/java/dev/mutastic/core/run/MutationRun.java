package dev.mutastic.core.run;

import dev.mutastic.core.advice.oracle.OracleSettings;
import dev.mutastic.core.engine.SpareJvms;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.schedule.Pacing;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.engine.workers.WorkerPool;
import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.incremental.cache.StoredEvents;
import dev.mutastic.core.incremental.cache.StoredEventsFile;
import dev.mutastic.core.incremental.cache.VerdictCache;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.skip.Arid;
import dev.mutastic.core.project.Deadline;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes one module from its classes to its events. Each option changes this run, and returns it.
 */
public final class MutationRun {
    private final RunRequest request;
    private final Notices notices;
    private final ModuleChecks checks;
    private final RunEnds ends;
    private @Nullable Consumer<List<String>> sharedIncludes;
    private @Nullable AdviceSettings adviceSettings;
    private List<TestFork> forks = List.of();
    private boolean seeksGhosts;

    private @Nullable StoredEventsFile transcript;
    private @Nullable OracleSettings oracleSettings;
    private @Nullable CacheSettings cache;
    private WorkerPool pool = WorkerPool.none();
    private @Nullable Deadline deadline;

    public MutationRun(RunRequest request, Notices notices) {
        this.request = request;
        this.notices = notices;
        this.checks = new ModuleChecks(request.layout(), request.commands().tool(), notices);
        this.ends = new RunEnds(request);
    }

    /**
     * For one of several modules, in which an include glob may match nothing.
     *
     * @param classes is told the names of the module's classes, to check the globs against
     */
    public MutationRun amongModules(Consumer<List<String>> classes) {
        sharedIncludes = classes;
        return this;
    }

    /** Takes its first worker from this pool, and leaves it one for the next run. */
    public MutationRun withWorkersFrom(WorkerPool workers) {
        pool = workers;
        return this;
    }

    /** The build's own test JVMs, which are all that the reference mode runs. */
    public MutationRun withForks(List<TestFork> own) {
        forks = own;
        return this;
    }

    /**
     * Lets the deadline cut it short, and tells the sink now and then what is left. The request's
     * work must end on {@link Deadline#work}.
     */
    public MutationRun endingBy(Deadline end) {
        deadline = end;
        return this;
    }

    /** Also tries ghosts, outside the score. */
    public MutationRun withGhosts() {
        seeksGhosts = true;
        return this;
    }

    /**
     * Also looks into the misses. Their results then come last, and each first as a {@link
     * HeldMiss}.
     */
    public MutationRun withAdvice(AdviceSettings settings) {
        adviceSettings = settings;
        return this;
    }

    /** Also grades the tests' assertions, and holds each miss against them. */
    public MutationRun withOracles(OracleSettings settings) {
        oracleSettings = settings;
        return this;
    }

    /** Reuses the verdicts that still hold, and stores its own. Not in reference mode. */
    public MutationRun withCache(CacheSettings settings) {
        cache = settings;
        return this;
    }

    /** With the cache: if not a byte has changed, only repeats stored events. */
    public MutationRun repeatingIfUnchanged(StoredEventsFile file) {
        transcript = file;
        return this;
    }

    /**
     * Gives the sink the events of a whole run, and no event once this has returned.
     *
     * @throws SetupException if the run cannot be done or trusted; there is then no last event
     */
    public void run(EventSink sink) {
        RunClock clock = new RunClock();
        Rerun rerun = rerun();
        StoredEvents unchanged = rerun == null ? null : rerun.find().orElse(null);
        if (transcript != null) {
            transcript.release();
        }
        if (unchanged != null) {
            clock.startedUp();
            repeat(unchanged, sink, clock);
            prepareNextRun();
            return;
        }
        try (VerdictSource verdicts =
                new VerdictSource(request, checks.hasClasses(), cache, notices, pool, forks)) {
            // Most modules have no mutant left after narrowing, and so need no JVM.
            if ((!request.narrowing().leavesOut() || request.narrowing().replay()) && !isDue()) {
                verdicts.warmUp();
            }
            if (rerun != null) {
                rerun.noteFiles();
            }
            clock.startedUp();
            MutantSearch search = new MutantSearch(request, notices);
            List<CompiledClass> classes = search.classes();
            RunMutants mutants = RunMutants.of(search.in(classes, sharedIncludes), request);
            run(verdicts, classes, mutants, sink, rerun, clock);
        } catch (SetupException failure) {
            prepareNextRun();
            throw failure;
        }
        prepareNextRun();
    }

    /** Once this run's JVMs have ended and their files are put back. */
    private void prepareNextRun() {
        List<TestSetup> jvms =
                request.testSetups().stream().flatMap(setup -> setup.forks().stream()).toList();
        if (!isDue() && !jvms.isEmpty() && request.engine().isolation() != Isolation.JVM) {
            pool.keepOne(request.layout(), jvms);
        }
    }

    private boolean isDue() {
        return deadline != null && deadline.cause().isPresent();
    }

    private boolean adviceStartsJvms() {
        return adviceSettings != null && adviceSettings.startsJvms();
    }

    private @Nullable Rerun rerun() {
        // A session that stays up mostly runs after an edit, and would store its events in vain.
        boolean plain = !adviceStartsJvms() && !seeksGhosts && !pool.keeps();
        return transcript != null && cache != null && plain && Rerun.suits(request)
                ? new Rerun(request, oracleSettings, adviceSettings, cache, transcript)
                : null;
    }

    private void run(
            VerdictSource verdicts,
            List<CompiledClass> classes,
            RunMutants mutants,
            EventSink sink,
            @Nullable Rerun rerun,
            RunClock clock) {
        sink.accept(ends.started(mutants));
        OracleJob oracles = new OracleJob(request, classes, oracleSettings, notices);
        RunAdvice advice =
                adviceSettings == null
                        ? null
                        : new RunAdvice(
                                request,
                                adviceSettings,
                                classes,
                                verdicts.cache(),
                                pool,
                                clock,
                                deadline,
                                notices);
        verdicts.lendJvmsTo(advice == null ? SpareJvms.Borrower.NONE : advice);
        try (ResultPublisher results =
                new ResultPublisher(request, mutants, oracles, advice, notices, sink)) {
            Ghosts ghosts = new Ghosts(seeksGhosts ? classes : List.of(), request);
            AridAuditor auditor = new AridAuditor(results);
            RunPacing pacing =
                    deadline == null
                            ? null
                            : new RunPacing(request, deadline, cache, classes, notices, sink);
            if (pacing != null) {
                results.follow(pacing);
                pacing.findChanges(mutants.taken());
            }
            clock.analysed();
            EngineSummary summary;
            try {
                summary = decide(verdicts, classes, mutants.taken(), ghosts, auditor, pacing);
            } catch (RuntimeException e) {
                if (pacing == null) {
                    throw e;
                }
                pacing.cutShort(pacing.deadline().excuse(e), List.of());
                summary = results.summarySoFar();
            }
            boolean whole = pacing == null || !pacing.isCutShort();
            clock.decided();
            if (adviceStartsJvms() || !whole) {
                // Advice needs its slots, and reports read sources that a cut trial may have
                // changed.
                verdicts.endJvms();
            }
            LatestResults latest = results.await();
            if (summary.tests() == 0 && latest.tally().noCoverage() > 0) {
                checks.warnOfNoTests(request.everyTestLeftOut());
            }
            RunFinished finished =
                    ends.conclude(latest, summary, mutants, oracles, sink)
                            .with(
                                    RunFinished.GHOSTS,
                                    seeksGhosts && whole ? ghosts.results() : null)
                            .with(
                                    RunFinished.DIFFERENTIAL,
                                    advice == null ? null : advice.differential());
            if (request.selection().arid() == Arid.AUDIT) {
                finished =
                        finished.with(RunFinished.ARID_AUDIT, auditor.audit())
                                .with(RunFinished.EQUIVALENT_AUDIT, auditor.proofs());
            }
            if (pacing != null) {
                Set<String> judged = latest.statuses().keySet();
                finished =
                        pacing.conclude(
                                finished,
                                mutants.taken().stream()
                                        .filter(mutant -> !judged.contains(mutant.fingerprint()))
                                        .toList());
            }
            // A transcript holds no warnings, so a run that has one leaves none.
            if (rerun != null
                    && whole
                    && summary.tests() > 0
                    && (oracleSettings == null || oracles.findings().isPresent())) {
                clock.storing(
                        () ->
                                verdicts.cache()
                                        .flatMap(
                                                stored ->
                                                        rehearse(
                                                                stored, classes, mutants, oracles,
                                                                results))
                                        .ifPresent(rerun::keep));
            }
            sink.accept(clock.stamp(finished, latest, verdicts.freshStateNanos()));
        }
    }

    /** The events of the next run, if it finds all as it is now and needs no JVM. */
    private Optional<StoredEvents> rehearse(
            VerdictCache stored,
            List<CompiledClass> classes,
            RunMutants mutants,
            OracleJob oracles,
            ResultPublisher finished) {
        StoredEvents.Basis basis = stored.basis().orElse(null);
        if (basis == null) {
            return Optional.empty();
        }
        List<Event<?>> events = new ArrayList<>(List.of(ends.started(mutants)));
        try (ResultPublisher results = new ResultPublisher(finished, events::add)) {
            EngineSummary summary = stored.replay(toRun(mutants.taken()), results).orElse(null);
            if (summary == null) {
                return Optional.empty();
            }
            events.add(ends.conclude(results.await(), summary, mutants, oracles, events::add));
        }
        return Optional.of(
                new StoredEvents(
                        basis, classes.stream().map(CompiledClass::name).toList(), events));
    }

    private void repeat(StoredEvents stored, EventSink sink, RunClock clock) {
        notices.debug("Nothing has changed since the last run, whose events are repeated.");
        if (sharedIncludes != null) {
            sharedIncludes.accept(stored.classes());
        }
        for (Event<?> event : stored.events()) {
            sink.accept(
                    event instanceof RunFinished finished
                            ? clock.stamp(finished, new LatestResults(), 0)
                            : event);
        }
    }

    private List<Mutant> toRun(List<Mutant> mutants) {
        return mutants.stream().filter(request.selection()::runs).toList();
    }

    private EngineSummary decide(
            VerdictSource verdicts,
            List<CompiledClass> classes,
            List<Mutant> mutants,
            Ghosts ghosts,
            EngineListener results,
            @Nullable Pacing pacing) {
        List<Mutant> toRun = toRun(mutants);
        Optional<EngineSummary> decided =
                verdicts.decide(classes, ghosts.after(toRun), ghosts.before(results), pacing);
        if (decided.isPresent()) {
            return decided.get();
        }

        toRun.forEach(mutant -> results.decided(mutant, Verdict.NOT_COVERED));
        return new EngineSummary(
                Runtime.version().feature(), 0, 0, 0, 0, List.of(), List.of(), List.of(), Map.of());
    }
}
