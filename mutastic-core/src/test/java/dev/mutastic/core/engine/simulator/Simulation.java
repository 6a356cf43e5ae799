package dev.mutastic.core.engine.simulator;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.MutantCoverage;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.flaky.AuditTurns;
import dev.mutastic.core.engine.flaky.FailedControls;
import dev.mutastic.core.engine.flaky.FlakyAudit;
import dev.mutastic.core.engine.flaky.FlakyTests;
import dev.mutastic.core.engine.policy.Reason;
import dev.mutastic.core.engine.policy.Step;
import dev.mutastic.core.engine.policy.VerdictPolicy;
import dev.mutastic.core.engine.runner.PolicyRunner;
import dev.mutastic.core.engine.runner.SuiteFinding;
import dev.mutastic.core.engine.runner.TrialRunner;
import dev.mutastic.core.engine.runner.WaitingCatches;
import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.SuiteState;
import dev.mutastic.core.engine.trial.TestJvms;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.engine.verdict.WhatRan;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Judges one made-up suite with the engine's own policy, runner, lanes and audit. */
final class Simulation {
    private static final Set<Reason> REPEATS =
            Set.of(
                    Reason.ALONE,
                    Reason.FROM_SAME_STATE,
                    Reason.IN_SUITE_ORDER,
                    Reason.MORE_TIME,
                    Reason.MORE_STEPS,
                    Reason.NO_STEP_LIMIT);

    private final long seed;
    private final boolean losesJvms;
    private final Random random;
    private final MadeUpSuite suite;
    private final TestUnits units;
    private final TestUnits noneLeftOut;

    /** The steps that are not taken. The engine gets the answer that it hoped for. */
    Predicate<Step> skipped = step -> false;

    /** May hide some of what a JVM reports. */
    Consumer<Result> censor = result -> {};

    boolean audits = true;

    /** Those that reached a JVM, in order. */
    final List<Trial> trials = new ArrayList<>();

    int jvmsStarted;

    static Simulation of(long seed, Function<Random, MadeUpSuite.Kinds> kinds) {
        return new Simulation(seed, random -> MadeUpSuite.of(random, kinds.apply(random)), true);
    }

    /** For counting what a suite costs: no JVM is killed from outside. */
    static Simulation of(MadeUpSuite suite) {
        return new Simulation(0, random -> suite, false);
    }

    private Simulation(long seed, Function<Random, MadeUpSuite> makeUp, boolean losesJvms) {
        this.losesJvms = losesJvms;
        this.seed = seed;
        // The first draws of neighbouring seeds are alike.
        this.random = new Random(new Random(seed).nextLong());
        this.suite = makeUp.apply(random);
        this.units = suite.record();
        this.noneLeftOut = suite.record();
    }

    /** One line for each mutant whose verdict is not that of the whole suite in a new JVM. */
    List<String> wrongVerdicts() {
        SuiteState state =
                new SuiteState(units, Set.of(MadeUpJvm.USUAL_THREAD), true, suite.loadersWork());
        FailedControls failedControls = new FailedControls(units, new FlakyTests());
        FlakyAudit audit = new FlakyAudit(state, failedControls);
        PolicyRunner runner = new SkippingRunner(state, failedControls);
        Lane lane = new Lane(state, number -> new UnreliableJvm(), 1);
        lane.run(
                new Trial(Trial.CONTROL, Freshness.WARM, Selection.SUITE)
                        .with(Trial.Option.ALL_FAILURES));
        SuiteFinding[] findings = new SuiteFinding[suite.mutants().size()];
        WaitingCatches waiting = new WaitingCatches(lane);
        boolean again = true;
        while (again) {
            again = false;
            for (int number = 0; number < findings.length; number++) {
                if (findings[number] == null
                        || findings[number].catches().stream()
                                .anyMatch(caught -> units.isLeftOut(caught.id))) {
                    int mutant = number;
                    waiting.judge(
                            mayOweControl -> judge(mutant, runner, lane, mayOweControl),
                            finding -> {
                                findings[mutant] = finding;
                                finding.catches().forEach(audit::caught);
                            });
                    again = true;
                }
            }
            waiting.finish();
            AuditTurns turns = audit.turns(0);
            for (int turn = 0; audits && turn < turns.count(); turn++) {
                audit.takeTurn(lane, turns);
            }
        }
        List<String> wrong = new ArrayList<>();
        for (int number = 0; number < findings.length; number++) {
            if (findings[number].catches().isEmpty() == isTrulyCaught(number)) {
                wrong.add(describe(suite.mutants().get(number), findings[number]));
            }
        }
        return wrong;
    }

    private String describe(MadeUpMutant mutant, SuiteFinding finding) {
        String verdict =
                finding.catches().stream()
                        .map(caught -> units.withId(caught.id).get(0).index())
                        .map(index -> "caught by " + suite.tests().get(index))
                        .findAny()
                        .orElse("missed");
        List<MadeUpTest> infected = mutant.infected().stream().map(suite.tests()::get).toList();
        return "seed %d: %s in %s is %s after %s"
                .formatted(seed, mutant.kind(), infected, verdict, finding.reasons());
    }

    private SuiteFinding judge(int number, PolicyRunner runner, Lane lane, boolean mayOweControl) {
        MutantCoverage coverage = suite.coverageOf(suite.mutants().get(number), units);
        List<TestUnit> likeliest = new ArrayList<>(coverage.candidates());
        Collections.shuffle(likeliest, random);
        return runner.judge(
                new TrialRunner(lane, "mutant " + number, new WhatRan(), mayOweControl),
                number,
                coverage,
                likeliest,
                VerdictPolicy::of);
    }

    private boolean isTrulyCaught(int number) {
        Trial unlimited =
                new Trial(number, Freshness.JVM, Selection.SUITE)
                        .with(Trial.Option.PLAIN)
                        .with(Trial.Option.PATIENT)
                        .with(Trial.Option.NO_STEP_LIMIT)
                        .with(Trial.Option.ALL_FAILURES);
        try {
            return new MadeUpJvm(suite, noneLeftOut, random)
                            .run(
                                    unlimited,
                                    Task.State.WARM,
                                    FileAccess.of(FileAccess.Purpose.MUTATED))
                            .failures
                            .stream()
                            .anyMatch(failure -> !units.withId(failure.id).get(0).varies());
        } catch (WorkerLost crashed) {
            return true;
        }
    }

    /** Now and then it is killed from outside. */
    private final class UnreliableJvm implements TestJvms.Jvm {
        private final MadeUpJvm jvm = new MadeUpJvm(suite, units, random);

        UnreliableJvm() {
            jvmsStarted++;
        }

        @Override
        public Result run(Trial trial, Task.State classes, FileAccess access) throws WorkerLost {
            trials.add(trial);
            if (losesJvms && random.nextInt(60) == 0) {
                throw new WorkerLost("was killed", 128 + 9, "");
            }
            Result result = jvm.run(trial, classes, access);
            censor.accept(result);
            return result;
        }

        @Override
        public void endApplication() {
            jvm.endApplication();
        }

        @Override
        public Set<String> blockedOn() {
            return Set.of();
        }

        @Override
        public void finish() {}

        @Override
        public void close() {}
    }

    private final class SkippingRunner extends PolicyRunner {
        private Outcome lastFailure = Outcome.nothingFailed();
        private Outcome last = Outcome.nothingFailed();

        SkippingRunner(SuiteState state, FailedControls failedControls) {
            super(state, failedControls, Rechecks.NONE);
        }

        @Override
        protected Outcome take(Step step, TrialRunner trials) {
            Optional<Reason> reason =
                    step instanceof Step.Run run ? Optional.of(run.reason()) : Optional.empty();
            if (!skipped.test(step)) {
                last = super.take(step, trials);
                lastFailure = last.failure().isPresent() ? last : lastFailure;
                return last;
            } else if (reason.filter(REPEATS::contains).isPresent()) {
                return lastFailure;
            }
            Result passed = new Result();
            passed.mutantRan = true;
            passed.changedEnvironment = last.result().changedEnvironment;
            units.all().forEach(unit -> passed.reached.add(unit.id()));
            return new Outcome(passed, Outcome.Traces.NONE, Freshness.WARM);
        }
    }
}
