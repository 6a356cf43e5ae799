package dev.mutastic.core.engine.policy;

import static java.util.function.Predicate.not;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.policy.TrialPlan.Stage;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Decides one mutant's verdict, as {@code docs/verdicts.md} describes. It follows the {@link
 * TrialPlan} while all goes as expected. Any doubt leads to the whole suite on new classes, and
 * then in a new JVM.
 *
 * <p>{@link #next} goes through the rules from the top each time, and stops at the first step that
 * the history lacks.
 */
public final class VerdictPolicy {
    private final MutantFacts mutant;
    private final TestUnits tests;
    private final List<Stage> plan;
    private final History history;

    private VerdictPolicy(MutantFacts mutant, List<Stage> plan, History history) {
        this.mutant = mutant;
        this.tests = mutant.tests();
        this.plan = plan;
        this.history = history;
    }

    public static VerdictPolicy of(MutantFacts mutant) {
        return new VerdictPolicy(mutant, TrialPlan.of(mutant, false), History.EMPTY);
    }

    /** For a miss that gets one more run of all the tests that reach it. */
    public static VerdictPolicy forSecondTry(MutantFacts mutant) {
        boolean reached = mutant.coverage().annotation() || !Covering.reaching(mutant).isEmpty();
        Stage again = new Stage(Covering.trial(mutant), Reason.SECOND_TRY, List.of());
        return new VerdictPolicy(mutant, reached ? List.of(again) : List.of(), History.EMPTY);
    }

    /** The trials that it takes for the mutant to be missed, if none shows anything unexpected. */
    public List<Trial> plannedTrials() {
        List<Trial> trials = new ArrayList<>();
        plan.forEach(stage -> trials.addAll(Shortcuts.likelyTrials(mutant, stage)));
        PlainStage.after(Step.Decide.missed(Reason.ALL_PASSED), mutant)
                .ifPresent(stage -> trials.add(stage.trial()));
        return trials;
    }

    /** The next step, or the verdict. */
    public Step next(History soFar) {
        VerdictPolicy policy = new VerdictPolicy(mutant, plan, soFar);
        Step step = policy.fromStage(0);
        return step instanceof Step.Decide switched ? policy.onPlainClasses(switched) : step;
    }

    private Step onPlainClasses(Step.Decide switched) {
        return PlainStage.after(switched, mutant)
                .map(stage -> inFreshState(stage, () -> Step.Decide.missed(Reason.ALL_PASSED)))
                .orElse(switched);
    }

    private Step fromStage(int index) {
        if (index == plan.size()) {
            if (mayHaveLeftWorkInBeans()) {
                List<Stage> longer = TrialPlan.of(mutant, true);
                if (!longer.equals(plan)) {
                    return new VerdictPolicy(mutant, longer, history).fromStage(0);
                }
            }
            return Step.Decide.missed(index == 0 ? Reason.NO_DIFFERENCE : Reason.ALL_PASSED);
        }
        Stage stage = plan.get(index);
        Supplier<Step> rest = () -> fromStage(index + 1);
        return stage.trial().freshness() == Freshness.WARM
                ? overruns()
                        .runWarm(
                                stage.trial(),
                                stage.reason(),
                                (trial, outcome) -> afterWarm(trial, outcome, rest))
                : new Shortcuts(mutant, history, rest)
                        .before(stage, left -> inFreshState(left, rest));
    }

    private boolean mayHaveLeftWorkInBeans() {
        for (History.Taken taken : history.steps()) {
            if (taken.step() instanceof Step.Run run
                    && run.reason() != Reason.SECOND_TRY
                    && run.trial().mutant() != Trial.CONTROL
                    && taken.outcome().passed()) {
                List<TestUnit> units = run.trial().selection().units(tests);
                if (units.stream().anyMatch(TestUnit::sharesObjects)
                        && !taken.outcome().leftBeansAlone(units, tests.libraries())) {
                    return true;
                }
            }
        }
        return false;
    }

    private Step afterWarm(Trial trial, Outcome outcome, Supplier<Step> rest) {
        if (outcome.failure().isPresent()) {
            return catches()
                    .afterShortcut(
                            trial,
                            outcome,
                            () -> wholeSuite(Reason.DOUBTFUL_CATCH, mutant.likeliest()));
        }
        if (!outcome.passed() || !history.ranThroughout(mutant, trial, outcome)) {
            return wholeSuite(Reason.DID_NOT_RUN, mutant.likeliest());
        }
        Supplier<Step> leftState =
                () -> {
                    // Those that have just passed make poor guesses.
                    Set<TestUnit> passed = Set.copyOf(trial.selection().units(tests));
                    return wholeSuite(
                            Reason.LEFT_STATE,
                            mutant.likeliest().stream().filter(not(passed::contains)).toList());
                };
        Supplier<Step> stored =
                () -> libraries().ifStoredAsUsual(trial, outcome, rest, this::withoutLibraryState);
        Supplier<Step> next = () -> ifSameCommands(trial, outcome, stored);
        return switch (outcome.traces()) {
            case NONE -> next.get();
            case STATE -> leftState.get();
            case LIBRARY -> withoutLibraryState();
            case SETTINGS -> ifSameSettings(trial, outcome, next, leftState);
        };
    }

    /** A framework may make a setting only once, or give it another value in each JVM. */
    private Step ifSameSettings(
            Trial trial, Outcome outcome, Supplier<Step> yes, Supplier<Step> no) {
        return history.after(
                new Step.Run(trial.control(), Reason.SAME_SETTINGS),
                unmutated ->
                        unmutated.passed() && unmutated.leftSameSettings(outcome, tests.state())
                                ? yes.get()
                                : no.get());
    }

    /** A restarted application would find the setting too. */
    private Step ifSameCommands(Trial trial, Outcome outcome, Supplier<Step> rest) {
        return libraries()
                .ifSameCommands(
                        trial, outcome, rest, () -> inNewJvm(Set.of(), Reason.LIBRARY_STATE));
    }

    private Step withoutLibraryState() {
        Trial suite = new Trial(mutant.number(), Freshness.JVM, Selection.SUITE);
        return new Shortcuts(mutant, history, () -> Step.Decide.missed(Reason.ALL_PASSED))
                .restarted(
                        new Stage(suite, Reason.LIBRARY_STATE, List.of()),
                        () -> inNewJvm(Set.of(), Reason.LIBRARY_STATE));
    }

    private Step wholeSuite(Reason reason, List<TestUnit> guesses) {
        Trial suite = new Trial(mutant.number(), Freshness.LOADER, Selection.SUITE);
        return inFreshState(
                new Stage(suite, reason, guesses), () -> Step.Decide.missed(Reason.ALL_PASSED));
    }

    /** If the stage is long, its likeliest tests go first, without the others. */
    private Step inFreshState(Stage stage, Supplier<Step> rest) {
        Trial trial = stage.trial();
        List<TestUnit> all = trial.selection().units(tests);
        boolean heavy = !trial.has(Trial.Option.PLAIN) && TrialPlan.spendsLongInGuards(all);
        Supplier<Step> inOrder =
                () ->
                        inOrder(
                                heavy ? trial.with(Trial.Option.ONLY_THIS_MUTANT) : trial,
                                stage.reason(),
                                rest);
        List<TestUnit> guesses = TestOrder.affordable(stage.guesses(), all);
        if (guesses.isEmpty()) {
            return inOrder.get();
        }
        Trial guess = trial.on(Selection.likeliestFirst(guesses));
        return overruns()
                .run(
                        guess,
                        Reason.LIKELY_TESTS,
                        outcome -> {
                            if (outcome.failure().isPresent()) {
                                return catches().afterShortcut(guess, outcome, inOrder);
                            }
                            return outcome.passed() && outcome.leftTraces()
                                    ? inOrder(trial.on(Selection.SUITE), Reason.LEFT_STATE, rest)
                                    : inOrder.get();
                        });
    }

    /** A trial in fresh state and in the suite's order gives what the suite would. */
    private Step inOrder(Trial trial, Reason reason, Supplier<Step> rest) {
        boolean surest = trial.selection().isSuite() && isInNewJvm(trial);
        return overruns()
                .run(
                        trial,
                        reason,
                        outcome -> {
                            Failure failure = outcome.failure().orElse(null);
                            if (failure != null) {
                                return surest
                                        ? catches().afterNewJvm(trial, failure)
                                        : catches()
                                                .inOrder(
                                                        trial,
                                                        outcome,
                                                        () -> afterFailedControl(trial, failure));
                            }
                            boolean ran =
                                    history.ranInFreshState(mutant, trial, outcome)
                                            || mutant.coverage().unprobed()
                                            || trial.has(Trial.Option.PLAIN);
                            if (!outcome.passed() || !(ran || surest)) {
                                return surest ? new Step.GiveUp() : inNewJvm(trial);
                            }
                            if (outcome.traces() == Outcome.Traces.LIBRARY && !surest) {
                                return inNewJvm(trial.options(), Reason.LIBRARY_STATE);
                            }
                            Supplier<Step> next = () -> afterPassInOrder(trial, outcome, rest);
                            return isInNewJvm(trial)
                                    ? next.get()
                                    : ifSameCommands(trial, outcome, next);
                        });
    }

    private Step afterPassInOrder(Trial trial, Outcome outcome, Supplier<Step> rest) {
        if (trial.selection().isSuite()) {
            return Step.Decide.missed(Reason.ALL_PASSED);
        }
        Supplier<Step> leftState =
                () -> inOrder(trial.on(Selection.SUITE), Reason.LEFT_STATE, rest);
        return switch (outcome.traces()) {
            case NONE -> rest.get();
            case SETTINGS ->
                    isInNewJvm(trial)
                            ? ifSameSettings(trial, outcome, rest, leftState)
                            : leftState.get();
            default -> leftState.get();
        };
    }

    /** New classes still see what earlier mutants left in the JDK and the dependencies. */
    private Step afterFailedControl(Trial trial, Failure failure) {
        if (isInNewJvm(trial)) {
            return inNewJvm(trial);
        }
        Step onNewWorker = new Step.Run(trial.control(), Reason.CONTROL);
        Supplier<Step> distrust =
                () -> history.after(new Step.DistrustLoaders(), done -> inNewJvm(trial));
        return history.after(
                new Step.ReplaceWorker(failure),
                done ->
                        trial.selection().isSuite()
                                ? history.after(
                                        onNewWorker,
                                        unmutated ->
                                                unmutated.passed()
                                                        ? inNewJvm(trial)
                                                        : distrust.get())
                                : inNewJvm(trial));
    }

    private Step inNewJvm(Trial last) {
        return inNewJvm(last.options(), Reason.NEW_JVM);
    }

    private Step inNewJvm(Set<Trial.Option> options, Reason reason) {
        Trial suite = new Trial(mutant.number(), Freshness.JVM, Selection.SUITE, options);
        return inOrder(suite, reason, () -> Step.Decide.missed(Reason.ALL_PASSED));
    }

    private boolean isInNewJvm(Trial trial) {
        return trial.needsNewJvm(tests, mutant.loadersWork());
    }

    private Overruns overruns() {
        return new Overruns(tests, history);
    }

    private Catches catches() {
        return new Catches(mutant, history);
    }

    private LibraryChecks libraries() {
        return new LibraryChecks(tests, history);
    }
}
