package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.InitialiserWork;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.policy.TrialPlan.Stage;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Result;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Cheaper trials that may stand in for a long one in fresh state. Any doubt leads to the long one.
 *
 * @param passed what follows once the mutant has passed
 */
record Shortcuts(MutantFacts mutant, History history, Supplier<Step> passed) {
    Step before(Stage stage, Function<Stage, Step> inFull) {
        return initialisersAlone(
                stage, left -> ownTests(left, () -> restarted(left, () -> inFull.apply(left))));
    }

    /** What the stage comes to if nothing is in doubt. */
    static List<Trial> likelyTrials(MutantFacts mutant, Stage stage) {
        if (!stage.ownTests().isEmpty()) {
            return List.of(ofOwnTests(mutant, stage), ofOwnTests(mutant, stage).control());
        }
        return List.of(restartsFor(mutant, stage) ? stage.trial().restarted() : stage.trial());
    }

    private static Trial ofOwnTests(MutantFacts mutant, Stage stage) {
        return new Trial(mutant.number(), Freshness.LOADER, Selection.of(stage.ownTests()))
                .with(Trial.Option.HASHES_STATE);
    }

    /** Only if the start is a good part of what a new JVM would cost. */
    private static boolean restartsFor(MutantFacts mutant, Stage stage) {
        Trial trial = stage.trial();
        return trial.needsNewJvm(mutant.tests(), mutant.loadersWork())
                && !trial.has(Trial.Option.PLAIN)
                && TestOrder.warmNanos(trial.selection().units(mutant.tests()))
                        < Tuning.RESTART_SHARE * mutant.restartSaves();
    }

    /** Keeps only the tests that can see what the mutant made class initialisers build. */
    private Step initialisersAlone(Stage stage, Function<Stage, Step> then) {
        InitialiserWork work = mutant.coverage().initialiserWork().orElse(null);
        Trial alone =
                stage.trial()
                        .on(Selection.of(mutant.coverage().infected()))
                        .with(Trial.Option.INITIALISERS)
                        .with(Trial.Option.STOP_AT_STEP_LIMIT);
        if (work == null
                || stage.reason() != Reason.ONE_TIME_CODE
                || TestOrder.warmNanos(unitsOf(stage.trial())) < Tuning.NEW_CLASSES_NANOS
                || isInNewJvm(alone)) {
            return then.apply(stage);
        }
        return history.after(
                new Step.Run(alone, Reason.INITIALISERS),
                outcome -> {
                    Result result = outcome.result();
                    if (!outcome.passed()
                            || !result.mutantRan
                            || result.retire
                            || !result.changedEnvironment.isEmpty()) {
                        return then.apply(stage);
                    }
                    Optional<List<TestUnit>> seeing = work.seeing(result.built);
                    return seeing.filter(List::isEmpty).isPresent()
                            ? passed.get()
                            : then.apply(TrialPlan.forOneTimeCode(mutant, seeing));
                });
    }

    /** If its own tests leave what they do without it, the tests that follow cannot see it. */
    private Step ownTests(Stage stage, Supplier<Step> doubtful) {
        if (stage.ownTests().isEmpty()) {
            return doubtful.get();
        }
        Trial trial = ofOwnTests(mutant, stage);
        return overruns()
                .run(
                        trial,
                        Reason.OWN_STATE,
                        outcome -> {
                            if (outcome.failure().isPresent()) {
                                return catches().afterShortcut(trial, outcome, doubtful);
                            }
                            boolean ran =
                                    stage.reason() == Reason.ONE_TIME_CODE
                                            ? outcome.result().mutantRan
                                            : history.ranThroughout(mutant, trial, outcome);
                            if (!outcome.passed() || !ran) {
                                return doubtful.get();
                            }
                            return history.after(
                                    new Step.Run(trial.control(), Reason.OWN_STATE),
                                    unmutated ->
                                            unmutated.passed()
                                                            && outcome.leftSameState(
                                                                    unmutated, tests().state())
                                                    ? passed.get()
                                                    : doubtful.get());
                        });
    }

    /** A new application in a used JVM. */
    Step restarted(Stage stage, Supplier<Step> doubtful) {
        List<TestUnit> all = unitsOf(stage.trial());
        long nanos = TestOrder.warmNanos(all);
        if (!restartsFor(mutant, stage)) {
            return doubtful.get();
        }
        Trial trial = stage.trial().restarted();
        Supplier<Step> whole =
                () ->
                        overruns()
                                .run(
                                        trial,
                                        Reason.RESTART,
                                        outcome ->
                                                outcome.failure().isPresent()
                                                        ? catches()
                                                                .inOrder(trial, outcome, doubtful)
                                                        : afterRestart(trial, outcome, doubtful));
        // Each guess needs a restart of its own, and so does its control.
        List<TestUnit> guesses =
                nanos < mutant.restartSaves() / 2
                        ? List.of()
                        : TestOrder.affordable(stage.guesses(), all);
        if (guesses.isEmpty()) {
            return whole.get();
        }
        Trial guess = trial.on(Selection.likeliestFirst(guesses));
        return overruns()
                .run(
                        guess,
                        Reason.LIKELY_TESTS,
                        outcome ->
                                outcome.failure().isPresent()
                                        ? catches().afterShortcut(guess, outcome, doubtful)
                                        : whole.get());
    }

    private Step afterRestart(Trial trial, Outcome outcome, Supplier<Step> doubtful) {
        boolean suite = trial.selection().isSuite();
        // A library may have kept what one-time code gave it, under some name.
        boolean ran =
                history.ranInFreshState(mutant, trial, outcome)
                        && outcome.result().timesRan >= mutant.coverage().timesReached();
        if (!outcome.passed()
                || !ran
                || outcome.traces() == Outcome.Traces.LIBRARY
                || (!suite && outcome.traces() == Outcome.Traces.STATE)) {
            return doubtful.get();
        }
        // A JVM's first application has met nothing, and stores in no earlier one's objects.
        boolean first = outcome.start() == Freshness.JVM;
        if (first && suite) {
            return Step.Decide.missed(Reason.ALL_PASSED);
        }
        return history.after(
                new Step.Run(trial.control(), Reason.RESTART_CHECK),
                unmutated -> {
                    if (!unmutated.passed()
                            || unmutated.start() == Freshness.JVM
                            || !(first
                                    || (outcome.outlivedAsUsual(unitsOf(trial), unmutated)
                                            && outcome.gaveSameCommands(List.of(unmutated))))
                            || !(suite || unmutated.leftSameSettings(outcome, tests().state()))) {
                        return doubtful.get();
                    }
                    return suite ? Step.Decide.missed(Reason.ALL_PASSED) : passed.get();
                });
    }

    private boolean isInNewJvm(Trial trial) {
        return trial.needsNewJvm(tests(), mutant.loadersWork());
    }

    private List<TestUnit> unitsOf(Trial trial) {
        return trial.selection().units(tests());
    }

    private TestUnits tests() {
        return mutant.tests();
    }

    private Overruns overruns() {
        return new Overruns(tests(), history);
    }

    private Catches catches() {
        return new Catches(mutant, history);
    }
}
