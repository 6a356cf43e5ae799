package dev.mutastic.core.engine.runner;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.MutantCoverage;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.flaky.FailedControls;
import dev.mutastic.core.engine.policy.History;
import dev.mutastic.core.engine.policy.MutantFacts;
import dev.mutastic.core.engine.policy.Reason;
import dev.mutastic.core.engine.policy.Step;
import dev.mutastic.core.engine.policy.VerdictPolicy;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.SuiteState;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Takes the steps that the policy asks for, until it decides. One for each suite; thread-safe. */
public class PolicyRunner {
    private final SuiteState suite;
    private final TestUnits tests;
    private final FailedControls failedControls;
    private final Rechecks rechecks;
    private final PassedControls controls = new PassedControls();
    private final AtomicLong inOrderNanosLeft = new AtomicLong(Tuning.IN_ORDER_NANOS);
    private final long inOrderCost;

    public PolicyRunner(SuiteState suite, FailedControls failedControls, Rechecks rechecks) {
        this.suite = suite;
        this.tests = suite.tests();
        this.failedControls = failedControls;
        this.rechecks = rechecks;
        this.inOrderCost = tests.state().involved().stream().mapToLong(TestUnit::warmNanos).sum();
    }

    /**
     * @param likeliest the coverage's candidates, the likeliest to catch the mutant first
     * @param policyOf one of the factories of {@link VerdictPolicy}
     */
    public SuiteFinding judge(
            TrialRunner trials,
            int mutant,
            MutantCoverage coverage,
            List<TestUnit> likeliest,
            Function<MutantFacts, VerdictPolicy> policyOf) {
        SuiteFinding finding =
                new SuiteFinding(
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new ArrayList<>());
        while (true) {
            MutantFacts facts =
                    new MutantFacts(
                            mutant,
                            coverage,
                            tests,
                            likeliest.stream().filter(unit -> !tests.isLeftOut(unit.id())).toList(),
                            suite.loadersWork(),
                            suite.restartSaves(),
                            inOrderNanosLeft.get() > inOrderCost);
            Step.Decide decision = follow(policyOf.apply(facts), trials, finding).orElse(null);
            if (decision == null) {
                continue;
            }
            Failure failure = decision.failure().orElse(null);
            if (failure != null && rechecks.confirmCatches() && !trials.confirms(failure)) {
                finding.unconfirmed().add(failure.test);
                continue;
            }
            finding.reasons().add(decision.reason());
            decision.failure().ifPresent(finding.catches()::add);
            if (failure != null && rechecks.killMatrix() && Outcome.isKill(failure)) {
                finding.catches().addAll(new KillMatrix(facts, trials, controls).besides(failure));
            }
            return finding;
        }
    }

    /** Empty if a test was left out on the way, so that the mutant must be judged again. */
    private Optional<Step.Decide> follow(
            VerdictPolicy policy, TrialRunner trials, SuiteFinding finding) {
        finding.reasons().clear();
        History history = History.EMPTY;
        while (true) {
            Step step = policy.next(history);
            Optional<String> leftOut = Optional.empty();
            if (step instanceof Step.Decide decision) {
                return Optional.of(decision);
            } else if (step instanceof Step.Run run) {
                finding.reasons().add(run.reason());
            } else if (step instanceof Step.Control control) {
                finding.reasons().add(Reason.CONTROL);
                Optional<Step.Decide> caught =
                        ifItPasses(control, policy, history)
                                .filter(decision -> putOff(control, trials, finding));
                if (caught.isPresent()) {
                    return caught;
                }
            } else if (step instanceof Step.Investigate doubt) {
                leftOut =
                        failedControls.investigate(trials.lane(), doubt.control(), doubt.failure());
            } else if (step instanceof Step.LeaveOut test) {
                leftOut = Optional.of(failedControls.leaveOut(trials.lane(), test.failure()));
            }
            if (leftOut.isPresent()) {
                leftOut.filter(trials::sawFail).ifPresent(finding.falselyCaught()::add);
                return Optional.empty();
            }
            history = history.with(step, take(step, trials));
        }
    }

    /** The verdict, if this control is all that stands before it. */
    private Optional<Step.Decide> ifItPasses(
            Step.Control control, VerdictPolicy policy, History history) {
        Set<Trial.Option> options = control.trial().options();
        boolean usual =
                control.trial().freshness() == Freshness.WARM
                        ? options.equals(Set.of(Trial.Option.PATIENT))
                        : controls.hasPassedRestarted(control.trial());
        return usual
                        && control.after().kind == Failure.Kind.THREW
                        && suite.isHarmless(control.after())
                        && policy.next(history.with(control, Outcome.nothingFailed()))
                                instanceof Step.Decide decision
                ? Optional.of(decision)
                : Optional.empty();
    }

    private boolean putOff(Step.Control control, TrialRunner trials, SuiteFinding finding) {
        return trials.mayOweControl()
                && !rechecks.confirmCatches()
                && !rechecks.killMatrix()
                && trials.lane().owe(control.trial()).map(finding.owed()::add).isPresent();
    }

    /** The simulator overrides this, to see what goes wrong when a kind of step is not taken. */
    protected Outcome take(Step step, TrialRunner trials) {
        if (step instanceof Step.Run run
                && run.trial().mutant() == Trial.CONTROL
                && (run.reason() == Reason.RESTART_CHECK || run.reason() == Reason.OWN_STATE)) {
            return controls.runOnce(trials.lane(), run.trial());
        } else if (step instanceof Step.Run run
                && run.trial().mutant() == Trial.CONTROL
                && run.reason() == Reason.SAME_CONTENTS) {
            return learningContents(trials.run(run.trial()));
        } else if (step instanceof Step.Run run) {
            return run.reason() == Reason.IN_SUITE_ORDER
                    ? inSuiteOrder(run, trials)
                    : trials.run(run.trial());
        } else if (step instanceof Step.Control control) {
            return controls.run(trials.lane(), control);
        } else if (step instanceof Step.ReplaceWorker) {
            trials.lane().replace();
        } else if (step instanceof Step.DistrustLoaders) {
            suite.distrustLoaders();
        } else if (step instanceof Step.GiveUp) {
            throw trials.incomplete();
        }
        return Outcome.nothingFailed();
    }

    private Outcome learningContents(Outcome unmutated) {
        if (unmutated.passed() && unmutated.start() == Freshness.WARM) {
            unmutated
                    .result()
                    .storedContents
                    .forEach(
                            (id, contents) ->
                                    tests.withId(id).forEach(unit -> unit.storedOnly(contents)));
        }
        return unmutated;
    }

    private Outcome inSuiteOrder(Step.Run run, TrialRunner trials) {
        long start = System.nanoTime();
        Outcome outcome = trials.run(run.trial());
        long spent = System.nanoTime() - start;
        inOrderNanosLeft.updateAndGet(
                left -> outcome.failure().isPresent() ? left - spent : Long.MAX_VALUE);
        return outcome;
    }
}
