package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.MutantCoverage;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.WarmWorker;
import dev.mutastic.core.engine.flaky.AuditTurns;
import dev.mutastic.core.engine.flaky.FailedControls;
import dev.mutastic.core.engine.flaky.FlakyAudit;
import dev.mutastic.core.engine.flaky.FlakyTests;
import dev.mutastic.core.engine.policy.MutantFacts;
import dev.mutastic.core.engine.policy.TestOrder;
import dev.mutastic.core.engine.policy.VerdictPolicy;
import dev.mutastic.core.engine.runner.PolicyRunner;
import dev.mutastic.core.engine.runner.SuiteFinding;
import dev.mutastic.core.engine.runner.TrialRunner;
import dev.mutastic.core.engine.runner.WaitingCatches;
import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.trial.WorkerJvms;
import dev.mutastic.core.engine.workers.Slots;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Failure;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes mutants through one suite, on as many lanes as it may have. */
public final class SuiteSchedule {
    private final Suite suite;
    private final EngineSettings settings;
    private final WorkerJvms jvms;
    private final List<Lane> lanes;
    private final TestOrder order = new TestOrder();
    private final Slots slots;
    private final PolicyRunner runner;
    private final FlakyAudit audit;
    private int widest = 1;
    private boolean secondIsWarm;

    public SuiteSchedule(
            Suite suite, EngineSettings settings, Workers workers, Slots slots, FlakyTests flaky) {
        this.slots = slots;
        this.suite = suite;
        this.settings = settings;
        this.jvms = new WorkerJvms(suite, workers, settings.timeoutFactor());
        this.lanes =
                IntStream.rangeClosed(1, suite.state().holdsPort() ? 1 : settings.workers())
                        .mapToObj(number -> new Lane(suite.state(), jvms, number))
                        .toList();
        FailedControls failedControls = new FailedControls(suite.tests(), flaky);
        this.runner = new PolicyRunner(suite.state(), failedControls, settings.rechecks());
        this.audit = new FlakyAudit(suite.state(), failedControls);
    }

    /** Takes over the worker that ran the coverage pass. */
    public void adopt(Worker recorded) {
        lanes.get(0).adopt(jvms.adopt(recorded), suite.tests().all());
    }

    public void adoptSecond(WarmWorker warm) {
        lanes.get(1).adopt(jvms.adoptSwitched(warm.worker()), warm.ran());
        secondIsWarm = true;
    }

    /** The most lanes that have been at work at once. */
    public int widest() {
        return widest;
    }

    public Suite suite() {
        return suite;
    }

    int lanes() {
        return lanes.size();
    }

    /** The trials that a miss would take. It runs none, and may be called from any thread. */
    Stream<PlannedCost.Planned> plan(MutantProgress progress) {
        Mutant mutant = progress.mutant();
        MutantCoverage coverage =
                suite.coverage()
                        .of(progress.number(), mutant.site().owner(), mutant.annotation() != null);
        MutantFacts facts =
                new MutantFacts(
                        progress.number(),
                        coverage,
                        suite.tests(),
                        order.sort(mutant.site(), coverage.candidates()),
                        suite.state().loadersWork(),
                        suite.state().restartSaves(),
                        false);
        return VerdictPolicy.of(facts).plannedTrials().stream()
                .map(trial -> new PlannedCost.Planned(suite.state(), trial));
    }

    /** Only to see what the mutant costs: on the first lane, and with no check for flaky tests. */
    void sample(MutantProgress mutant) {
        mutant.judged(suite, find(mutant, lanes.get(0), false));
        lanes.get(0).unlockServers();
    }

    boolean isDue(MutantProgress mutant) {
        return mutant.awaits(suite, settings.rechecks().killMatrix())
                && (suite.coverage().reaches(mutant.number())
                        || !suite.coverage().plainTests(mutant.number()).tests().isEmpty()
                        || (mutant.mutant().annotation() != null && !mutant.isInTail()));
    }

    /** Those in the survivor tail come last, and one at a time. */
    void judge(List<MutantProgress> due, Consumer<MutantProgress> judged) {
        long start = System.nanoTime();
        List<MutantProgress> main = due.stream().filter(mutant -> !mutant.isInTail()).toList();
        int width = Math.min(lanes.size(), main.size());
        boolean firstRound = widest == 1;
        widest = Math.max(widest, width);
        Map<Lane, WaitingCatches> busy = new ConcurrentHashMap<>();
        busy.put(lanes.get(0), new WaitingCatches(lanes.get(0)));
        // Those in start-up code come last, as their trials end the application that the others
        // use.
        Map<Boolean, List<MutantProgress>> inStartUp =
                main.stream()
                        .collect(
                                Collectors.partitioningBy(
                                        mutant ->
                                                suite.state().restartsWork()
                                                        && suite.coverage().needs(mutant.number())
                                                                == Freshness.JVM));
        for (boolean startUp : List.of(false, true)) {
            List<MutantProgress> part = inStartUp.getOrDefault(startUp, List.of());
            if (startUp && !part.isEmpty()) {
                lanes.forEach(Lane::endWarmTrials);
            }
            Lanes.drain(
                    lanes.subList(0, Math.min(width, part.size())),
                    slots,
                    part,
                    startUp || !firstRound || secondIsWarm ? 0 : coldNanos(),
                    (lane, mutant) ->
                            judge(
                                    mutant,
                                    lane,
                                    busy.computeIfAbsent(lane, WaitingCatches::new),
                                    judged));
            Lanes.forEach(busy.keySet(), lane -> Objects.requireNonNull(busy.get(lane)).finish());
            audit(busy.keySet(), System.nanoTime() - start);
        }
        WaitingCatches tail = new WaitingCatches(lanes.get(0));
        due.stream()
                .filter(MutantProgress::isInTail)
                .forEach(mutant -> judge(mutant, lanes.get(0), tail, last -> {}));
        tail.finish();
        lanes.get(0).unlockServers();
        audit(busy.keySet(), System.nanoTime() - start);
    }

    /** The test that failed goes first for this mutant and its neighbours. */
    void learn(Mutant mutant, Failure failure) {
        suite.tests().withId(failure.id).stream()
                .limit(1)
                .forEach(unit -> order.learn(mutant.site(), unit));
    }

    /** A JVM that is up, and can run one test at a time on new classes. */
    public Optional<Worker> idleWorker() {
        return Lane.warmestOf(lanes)
                .filter(unused -> suite.state().loadersWork() && suite.baseline().serial());
    }

    /** Ends its JVMs. More mutants would start new ones. */
    public void endJvms() {
        lanes.parallelStream().forEach(Lane::close);
        lanes.forEach(slots::giveBack);
    }

    private void judge(
            MutantProgress progress,
            Lane lane,
            WaitingCatches waiting,
            Consumer<MutantProgress> judged) {
        waiting.judge(
                mayOweControl -> find(progress, lane, mayOweControl),
                finding -> {
                    finding.catches().forEach(audit::caught);
                    progress.judged(suite, finding);
                    judged.accept(progress);
                });
    }

    private SuiteFinding find(MutantProgress progress, Lane lane, boolean mayOweControl) {
        long start = System.nanoTime();
        progress.begin(start);
        Mutant mutant = progress.mutant();
        String name =
                "mutant %s (%s, %s, line %d)"
                        .formatted(
                                mutant.id(),
                                mutant.operator(),
                                mutant.site().owner().name(),
                                mutant.site().line());
        TrialRunner trials = new TrialRunner(lane, name, progress.whatRan(), mayOweControl);
        MutantCoverage coverage =
                suite.coverage()
                        .of(progress.number(), mutant.site().owner(), mutant.annotation() != null);
        SuiteFinding finding =
                runner.judge(
                        trials,
                        progress.number(),
                        coverage,
                        order.sort(mutant.site(), coverage.candidates()),
                        progress.isInTail() ? VerdictPolicy::forSecondTry : VerdictPolicy::of);
        finding.catches().stream().limit(1).forEach(first -> learn(mutant, first));
        progress.spent(trials.testsRun(), System.nanoTime() - start);
        return finding;
    }

    /** The slowest test of the coverage pass is mostly the one that loaded the libraries. */
    private long coldNanos() {
        return Tuning.NEW_JVM_NANOS
                + suite.tests().all().stream().mapToLong(TestUnit::nanosAlone).max().orElse(0);
    }

    /** Of the tests that have caught a mutant since the last one. */
    private void audit(Set<Lane> busy, long mutantsNanos) {
        AuditTurns turns = audit.turns(mutantsNanos);
        // The queue only counts the turns: whichever lane is free takes the next in order.
        Lanes.drain(
                lanes.stream().filter(busy::contains).toList(),
                slots,
                Collections.nCopies(turns.count(), turns),
                audit::takeTurn);
    }
}
