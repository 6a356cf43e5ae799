package dev.mutastic.core.run;

import dev.mutastic.core.bytecode.Callers;
import dev.mutastic.core.bytecode.CompiledClass;
import dev.mutastic.core.bytecode.CompiledClasses;
import dev.mutastic.core.cache.CacheSettings;
import dev.mutastic.core.cache.Transcript;
import dev.mutastic.core.cache.TranscriptFile;
import dev.mutastic.core.cache.VerdictCache;
import dev.mutastic.core.diagnosis.Diagnosis;
import dev.mutastic.core.diagnosis.Differentials;
import dev.mutastic.core.diagnosis.Observation;
import dev.mutastic.core.diagnosis.Tracings;
import dev.mutastic.core.event.AgentText;
import dev.mutastic.core.event.Event;
import dev.mutastic.core.event.EventSink;
import dev.mutastic.core.event.OracleTotals;
import dev.mutastic.core.event.OraclesFinished;
import dev.mutastic.core.event.PhaseTimings;
import dev.mutastic.core.event.RunFinished;
import dev.mutastic.core.event.RunStarted;
import dev.mutastic.core.event.Tally;
import dev.mutastic.core.model.Notices;
import dev.mutastic.core.model.SetupException;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.mutant.MutantFinder;
import dev.mutastic.core.oracle.Assertions;
import dev.mutastic.core.oracle.OracleSettings;
import dev.mutastic.core.request.RunRequest;
import dev.mutastic.core.skip.Arid;
import dev.mutastic.core.source.SourceSkips;
import dev.mutastic.core.suggest.Suggestions;
import dev.mutastic.core.verdict.EngineListener;
import dev.mutastic.core.verdict.EngineSummary;
import dev.mutastic.core.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes one module from its classes to its events. */
public final class MutationRun {
    private final RunRequest request;
    private final Notices notices;
    private final ModuleChecks checks;
    private @Nullable Consumer<List<String>> sharedIncludes;
    private @Nullable Assertions observed;
    private @Nullable Assertions compared;
    private boolean seeksGhosts;
    private boolean suggests;
    private @Nullable TranscriptFile transcript;
    private @Nullable OracleSettings oracleSettings;
    private @Nullable CacheSettings cache;

    public MutationRun(RunRequest request, Notices notices) {
        this.request = request;
        this.notices = notices;
        this.checks = new ModuleChecks(request.layout(), notices);
    }

    /**
     * For one of several modules, in which an include glob may match nothing.
     *
     * @param classes is told the names of the module's classes, to check the globs against
     */
    public MutationRun amongModules(Consumer<List<String>> classes) {
        MutationRun run = copy();
        run.sharedIncludes = classes;
        return run;
    }

    /** A run that also lists, for each miss, the tests that passed though their trace changed. */
    public MutationRun withDifferential(Assertions assertions) {
        MutationRun run = copy();
        run.compared = assertions;
        return run;
    }

    /** A run that also tries ghosts, outside the score. */
    public MutationRun withGhosts() {
        MutationRun run = copy();
        run.seeksGhosts = true;
        return run;
    }

    /** A run that also runs the tests of each miss again, to say why they missed it. */
    public MutationRun withObservation(Assertions assertions) {
        MutationRun run = copy();
        run.observed = assertions;
        return run;
    }

    /** A run that also searches for a test for each missed or uncovered mutant. */
    public MutationRun withSuggestions() {
        MutationRun run = copy();
        run.suggests = true;
        return run;
    }

    /** A run that also grades the tests' assertions, and holds each miss against them. */
    public MutationRun withOracles(OracleSettings settings) {
        MutationRun run = copy();
        run.oracleSettings = settings;
        return run;
    }

    /**
     * A run that reuses the verdicts that still hold, and stores its own. Not in reference mode.
     */
    public MutationRun withCache(CacheSettings settings) {
        MutationRun run = copy();
        run.cache = settings;
        return run;
    }

    /** A run with the cache that, if not a byte has changed, only repeats stored events. */
    public MutationRun repeatingIfUnchanged(TranscriptFile file) {
        MutationRun run = copy();
        run.transcript = file;
        return run;
    }

    private MutationRun copy() {
        MutationRun run = new MutationRun(request, notices);
        run.observed = observed;
        run.sharedIncludes = sharedIncludes;
        run.compared = compared;
        run.seeksGhosts = seeksGhosts;
        run.suggests = suggests;
        run.oracleSettings = oracleSettings;
        run.cache = cache;
        run.transcript = transcript;
        return run;
    }

    /**
     * Gives the sink the events of a whole run, and no event once this has returned.
     *
     * @throws SetupException if the run cannot be done or trusted; there is then no last event
     */
    public void run(EventSink sink) {
        RunClock clock = new RunClock();
        Rerun rerun = rerun();
        Transcript unchanged = rerun == null ? null : rerun.find().orElse(null);
        if (transcript != null) {
            transcript.release();
        }
        if (unchanged != null) {
            clock.startedUp();
            repeat(unchanged, sink, clock);
            return;
        }
        try (VerdictSource bench =
                new VerdictSource(request, checks.hasClasses(), cache, notices)) {
            // Most modules have no mutant left after narrowing, and so need no JVM.
            if (!request.narrowing().leavesOut() || request.narrowing().expected()) {
                bench.warmUp();
            }
            if (rerun != null) {
                rerun.noteFiles();
            }
            clock.startedUp();
            List<CompiledClass> classes = readClasses();
            run(bench, classes, chooseFrom(classes), sink, rerun, clock);
        }
    }

    private @Nullable Rerun rerun() {
        boolean plain = observed == null && compared == null && !suggests && !seeksGhosts;
        return transcript != null && cache != null && plain && Rerun.suits(request)
                ? new Rerun(request, oracleSettings, cache, transcript)
                : null;
    }

    private void run(
            VerdictSource bench,
            List<CompiledClass> classes,
            RunMutants mutants,
            EventSink sink,
            @Nullable Rerun rerun,
            RunClock clock) {
        sink.accept(started(mutants));
        OracleJob oracles = new OracleJob(request, classes, oracleSettings, notices);
        Differentials differentials = new Differentials();
        List<Diagnosis> diagnoses = diagnoses(differentials);
        try (ResultPublisher results =
                new ResultPublisher(request, mutants, oracles, diagnoses, notices, sink)) {
            Ghosts ghosts = new Ghosts(seeksGhosts ? classes : List.of(), request);
            AridAuditor auditor = new AridAuditor(results);
            clock.analysed();
            EngineSummary summary = decide(bench, classes, mutants.taken(), ghosts, auditor);
            clock.decided();
            if (!diagnoses.isEmpty()) {
                // They need its slots.
                bench.adjourn();
            }
            Ledger ledger = results.await(classes);
            if (summary.tests() == 0 && ledger.tally().noCoverage() > 0) {
                checks.warnOfNoTests(request.everyTestLeftOut());
            }
            RunFinished finished =
                    conclude(ledger, summary, mutants, oracles, sink)
                            .with(RunFinished.GHOSTS, seeksGhosts ? ghosts.results() : null)
                            .with(
                                    RunFinished.DIFFERENTIAL,
                                    compared != null ? differentials.totals() : null)
                            .with(
                                    RunFinished.ARID_AUDIT,
                                    request.selection().arid() == Arid.AUDIT
                                            ? auditor.audit()
                                            : null);
            // A transcript holds no warnings, so a run that has one leaves none.
            if (rerun != null
                    && summary.tests() > 0
                    && (oracleSettings == null || oracles.findings().isPresent())) {
                bench.cache()
                        .flatMap(stored -> rehearse(stored, classes, mutants, oracles, results))
                        .ifPresent(rerun::keep);
            }
            sink.accept(clock.stamp(finished, ledger, bench.freshStateNanos()));
        }
    }

    /** The events of the next run, if it finds all as it is now and needs no JVM. */
    private Optional<Transcript> rehearse(
            VerdictCache stored,
            List<CompiledClass> classes,
            RunMutants mutants,
            OracleJob oracles,
            ResultPublisher finished) {
        Transcript.Basis basis = stored.basis().orElse(null);
        if (basis == null) {
            return Optional.empty();
        }
        List<Event<?>> events = new ArrayList<>(List.of(started(mutants)));
        try (ResultPublisher results = new ResultPublisher(finished, events::add)) {
            EngineSummary summary = stored.replay(toRun(mutants.taken()), results).orElse(null);
            if (summary == null) {
                return Optional.empty();
            }
            events.add(conclude(results.await(classes), summary, mutants, oracles, events::add));
        }
        return Optional.of(
                new Transcript(basis, classes.stream().map(CompiledClass::name).toList(), events));
    }

    private void repeat(Transcript stored, EventSink sink, RunClock clock) {
        notices.debug("Nothing has changed since the last run, whose events are repeated.");
        if (sharedIncludes != null) {
            sharedIncludes.accept(stored.classes());
        }
        for (Event<?> event : stored.events()) {
            sink.accept(
                    event instanceof RunFinished finished
                            ? clock.stamp(finished, new Ledger(), 0)
                            : event);
        }
    }

    private RunStarted started(RunMutants mutants) {
        return mutants.describe(
                RunStarted.blank()
                        .with(RunStarted.PROJECT, request.layout().name())
                        .with(RunStarted.RULE, AgentText.RULE)
                        .with(RunStarted.DECLINE, AgentText.DECLINE));
    }

    /** Gives the sink what follows the results, up to the last event, which it returns. */
    private RunFinished conclude(
            Ledger ledger,
            EngineSummary summary,
            RunMutants mutants,
            OracleJob oracles,
            EventSink sink) {
        PhaseTimings timings =
                ledger.publishFiles(
                        request.layout().id(),
                        summary.tailNanos(),
                        request.engine().rechecks().tailThreshold(),
                        sink);
        oracles.findings().ifPresent(sink::accept);
        OracleTotals graded =
                oracles.findings().map(found -> found.get(OraclesFinished.ORACLES)).orElse(null);
        return mutants.describe(
                finished(ledger.tally(), summary)
                        .with(
                                RunFinished.PSEUDO_TESTED,
                                PseudoTestedMethods.of(mutants.all(), ledger.statuses()))
                        .with(RunFinished.REUSED, ledger.reused() > 0 ? ledger.reused() : null)
                        .with(RunFinished.PHASE_TIMINGS, timings)
                        .with(RunFinished.ORACLES, graded),
                ledger.statuses());
    }

    /** Each builds on those before it. */
    private List<Diagnosis> diagnoses(Differentials differentials) {
        List<Diagnosis> diagnoses = new ArrayList<>();
        if (compared != null) {
            diagnoses.add(new Tracings(request, notices, compared, true));
            diagnoses.add(differentials);
        } else if (observed != null) {
            diagnoses.add(new Tracings(request, notices, observed, false));
        }
        if (observed != null) {
            diagnoses.add(new Observation(request.layout()));
        }
        if (suggests) {
            diagnoses.add(new Suggestions(request, notices));
        }
        return diagnoses;
    }

    /** The module's mutants before any narrowing, skipped ones too. */
    List<Mutant> mutants() {
        return mutantsOf(readClasses());
    }

    private List<CompiledClass> readClasses() {
        return checks.hasClasses() ? CompiledClasses.read(request.layout().classes()) : List.of();
    }

    private RunMutants chooseFrom(List<CompiledClass> classes) {
        return RunMutants.of(mutantsOf(classes), request);
    }

    private List<Mutant> toRun(List<Mutant> mutants) {
        return mutants.stream().filter(request.selection()::runs).toList();
    }

    private List<Mutant> mutantsOf(List<CompiledClass> classes) {
        if (classes.isEmpty()) {
            checks.explainNoClasses();
            return List.of();
        }
        if (sharedIncludes == null) {
            checks.refuseUnmatched(request.selection().unmatchedIncludes(classes), classes);
        } else {
            sharedIncludes.accept(classes.stream().map(CompiledClass::name).toList());
        }
        return SourceSkips.apply(
                MutantFinder.find(
                        classes,
                        () -> Callers.read(request.otherRoots(), classes),
                        request.selection()),
                request.layout());
    }

    private EngineSummary decide(
            VerdictSource bench,
            List<CompiledClass> classes,
            List<Mutant> mutants,
            Ghosts ghosts,
            EngineListener results) {
        List<Mutant> toRun = toRun(mutants);
        Optional<EngineSummary> decided =
                bench.decide(classes, ghosts.after(toRun), ghosts.before(results));
        if (decided.isPresent()) {
            return decided.get();
        }

        toRun.forEach(mutant -> results.decided(mutant, Verdict.NOT_COVERED));
        return new EngineSummary(
                Runtime.version().feature(), 0, 0, 0, 0, List.of(), List.of(), List.of(), Map.of());
    }

    private RunFinished finished(Tally tally, EngineSummary summary) {
        return RunFinished.of(tally, request.threshold())
                .withJdk(summary.jdk())
                .with(RunFinished.TESTS, summary.tests())
                .with(RunFinished.WORKERS, summary.workers())
                .with(RunFinished.WORKERS_STARTED, summary.workersStarted())
                .with(RunFinished.COVERAGE_MS, summary.coverageMs())
                .with(RunFinished.FAILING, summary.failing().isEmpty() ? null : summary.failing())
                .with(RunFinished.FLAKY, summary.flaky())
                .with(RunFinished.FLAKY_EVIDENCE, summary.flakyEvidence())
                .with(
                        RunFinished.SEARCHED,
                        List.of(request.selection().searched(request.layout().id())))
                .with(RunFinished.TAIL, request.engine().rechecks().tail())
                .with(RunFinished.TAIL_THRESHOLD, request.engine().rechecks().tailThreshold())
                .with(RunFinished.DURATION_MS, 0L);
    }
}
