package dev.mutastic.core.engine;

import dev.mutastic.core.engine.coverage.UnmutatedRun;
import dev.mutastic.core.engine.flaky.FlakyTests;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.schedule.Pacing;
import dev.mutastic.core.engine.schedule.Rounds;
import dev.mutastic.core.engine.schedule.SuiteSchedule;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.workers.ProjectClasses;
import dev.mutastic.core.engine.workers.Slots;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerPool;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.events.model.Notices;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs a module's tests against its mutants. Closing it ends every JVM that it started. */
public final class Engine implements AutoCloseable {

    private final EngineSettings settings;
    private final ModuleLayout layout;
    private final List<TestSetup> setups;
    private final Notices notices;
    private final Workers workers;
    private final Slots slots;
    private final FlakyTests flakes = new FlakyTests();
    private @Nullable Worker booting;
    private Runnable freeCores;
    private SpareJvms.Borrower borrower = SpareJvms.Borrower.NONE;

    private Engine(
            EngineSettings settings,
            ModuleLayout layout,
            List<TestSetup> setups,
            Notices notices,
            Slots slots,
            WorkerPool pool) {
        this.settings = settings;
        this.layout = layout;
        this.setups = Suites.split(setups);
        this.notices = notices;
        this.slots = slots;
        WorkerPool.Booted booted = pool.take(layout, this.setups);
        this.workers = booted.workers().endOn(settings.cancellation());
        this.booting = booted.first();
        this.freeCores = pool.occupy(settings.workers());
    }

    /**
     * Waits for a slot and starts the first JVM, which boots while the caller looks for mutants.
     *
     * @param setups with a test class among them
     */
    public static Engine start(
            EngineSettings settings,
            ModuleLayout layout,
            List<TestSetup> setups,
            Notices notices,
            WorkerPool pool) {
        Slots slots = new Slots(settings.slots());
        try {
            return new Engine(settings, layout, setups, notices, slots, pool);
        } catch (RuntimeException e) {
            slots.close();
            throw e;
        }
    }

    /** Has a whole run lend its JVMs before it ends them. */
    public Engine lendingTo(SpareJvms.Borrower next) {
        borrower = next;
        return this;
    }

    /**
     * @param classes all of the module's classes, with or without mutants
     * @param mutants those to run: none that is skipped
     */
    public EngineSummary run(
            List<CompiledClass> classes, List<Mutant> mutants, EngineListener listener) {
        return run(classes, mutants, listener, EarlierVerdicts.NONE);
    }

    /** The same, with no trial for a mutant whose earlier verdict holds. */
    public EngineSummary run(
            List<CompiledClass> classes,
            List<Mutant> mutants,
            EngineListener listener,
            EarlierVerdicts earlier) {
        return run(classes, mutants, listener, earlier, null);
    }

    /** The same. If the pacing's deadline ends the trials, some mutants get no verdict. */
    public EngineSummary run(
            List<CompiledClass> classes,
            List<Mutant> mutants,
            EngineListener listener,
            EarlierVerdicts earlier,
            @Nullable Pacing pacing) {
        long start = System.nanoTime();
        List<Suites.Recorded> recorded = record(classes, mutants, earlier);
        List<Suite> suites = recorded.stream().map(Suites.Recorded::suite).toList();
        long coverageMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        int tests = suites.stream().mapToInt(suite -> suite.coverage().tests()).sum();
        listener.testsPassed(tests, coverageMs);
        List<SuiteSchedule> schedules = schedules(recorded);
        Rounds rounds = new Rounds(schedules, mutants, settings.rechecks(), earlier);
        boolean whole = rounds.run(listener, flakes, pacing);
        EngineSummary summary = summary(suites, schedules, rounds, tests, coverageMs);
        if (whole) {
            List<EarlierVerdicts.Decision> decisions = rounds.lastDecisions();
            borrower.use(new SpareJvms(suites, workers, warmest(schedules)), decisions);
            schedules.forEach(SuiteSchedule::endJvms);
            earlier.settled(decisions, summary);
        }
        return summary;
    }

    /**
     * What {@link #run} would take, from the unmutated tests and a few trials. It stores nothing.
     */
    public RunEstimated estimate(
            List<CompiledClass> classes, List<Mutant> mutants, EarlierVerdicts earlier) {
        long start = System.nanoTime();
        List<Suites.Recorded> recorded = record(classes, mutants, earlier);
        long nanos = System.nanoTime() - start;
        return new Rounds(schedules(recorded), mutants, settings.rechecks(), earlier)
                .estimate(settings.isolation(), Math.max(Tuning.SAMPLE_NANOS, nanos))
                .plus(RunEstimated.of(TimeUnit.NANOSECONDS.toMillis(nanos)));
    }

    /** Only the first suite's JVMs may still be up. */
    private List<Suites.Recorded> record(
            List<CompiledClass> classes, List<Mutant> mutants, EarlierVerdicts earlier) {
        Instrumenter instrumenter =
                new Instrumenter(
                        classes,
                        mutants,
                        ProjectClasses.of(setups, layout.classes()),
                        earlier.methodNumbers());
        workers.classes().use(instrumenter);
        List<Suites.Recorded> suites = new ArrayList<>();
        for (TestSetup setup : setups) {
            suites.replaceAll(Suites.Recorded::withJvmsEnded);
            Worker worker = booting == null ? workers.start(setup, 1) : booting;
            booting = null;
            Suites.Recorded recorded =
                    Suites.record(
                            setup,
                            worker,
                            workers,
                            instrumenter,
                            settings,
                            layout.baseDirectory(),
                            Map.of());
            // The last suite of unit tests goes first, as its JVM may still be up.
            if (setup.rules().integration() && !suites.isEmpty()) {
                suites.add(recorded.withJvmsEnded());
            } else {
                suites.add(0, recorded);
            }
            report(recorded.suite().baseline());
        }
        return suites;
    }

    private List<SuiteSchedule> schedules(List<Suites.Recorded> suites) {
        return suites.stream().map(this::schedule).toList();
    }

    private SuiteSchedule schedule(Suites.Recorded recorded) {
        SuiteSchedule schedule =
                new SuiteSchedule(recorded.suite(), settings, workers, slots, flakes);
        recorded.worker().ifPresent(schedule::adopt);
        recorded.second().ifPresent(schedule::adoptSecond);
        return schedule;
    }

    private static Optional<SpareJvms.Warm> warmest(List<SuiteSchedule> schedules) {
        return schedules.stream()
                .flatMap(
                        schedule ->
                                schedule
                                        .idleWorker()
                                        .map(worker -> new SpareJvms.Warm(worker, schedule.suite()))
                                        .stream())
                .findFirst();
    }

    private EngineSummary summary(
            List<Suite> suites,
            List<SuiteSchedule> schedules,
            Rounds rounds,
            int tests,
            long coverageMs) {
        int jdk = suites.isEmpty() ? Runtime.version().feature() : suites.get(0).baseline().jdk();
        return new EngineSummary(
                jdk,
                tests,
                schedules.stream().mapToInt(SuiteSchedule::widest).max().orElse(1),
                workers.started(),
                coverageMs,
                suites.stream()
                        .flatMap(suite -> suite.baseline().failing().stream())
                        .map(failure -> failure.test)
                        .distinct()
                        .sorted()
                        .toList(),
                flakes.leftOut(),
                flakes.evidence(suites.stream().map(Suite::baseline).toList()),
                rounds.tailNanos());
    }

    /** What its trials in a new class loader or JVM have taken, summed over the workers. */
    public long freshStateNanos() {
        return workers.freshStateNanos().sum();
    }

    @Override
    public void close() {
        try (slots) {
            workers.close();
        } finally {
            freeCores.run();
            freeCores = () -> {};
        }
    }

    private void report(UnmutatedRun baseline) {
        baseline.flaky().forEach(flakes::flaky);
        baseline.failing().stream()
                .map(failure -> failure.test)
                .distinct()
                .forEach(test -> notices.warn(test + " fails with no mutant in, and is left out."));
        if (!baseline.serial()) {
            notices.warn(
                    "The tests only pass when they run side by side, so each mutant runs the whole suite.");
        }
    }
}
