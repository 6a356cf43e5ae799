package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rules by which a test's failure becomes a catch. */
public record Catches(MutantFacts mutant, History history) {
    /** The control for a failure: the failing test alone, if it can stand alone. */
    public static Step.Control control(TestUnits tests, Trial trial, Failure failure) {
        Selection culprit = culprit(tests, trial, failure);
        boolean standsAlone =
                !trial.selection().isSuite()
                        && culprit.units(tests).stream()
                                .noneMatch(
                                        unit ->
                                                unit.fragile()
                                                        || unit.sharesObjects()
                                                        || unit.stores()
                                                        || tests.state().isReader(unit));
        boolean alone = standsAlone || trial.freshness() == Freshness.WARM;
        Freshness freshness = trial.needsNewJvm(tests, true) ? Freshness.JVM : trial.freshness();
        Trial same =
                new Trial(
                        Trial.CONTROL,
                        freshness,
                        alone ? culprit : trial.selection(),
                        trial.options());
        return new Step.Control(same.control(), culprit, failure);
    }

    /** For a trial of tests in the suite's order, in fresh state. */
    Step inOrder(Trial trial, Outcome outcome, Supplier<Step> doubtful) {
        Failure failure = outcome.failure().orElseThrow();
        if (failure.mayBeSlowness) {
            return onlyPlainClassesCanTell(failure);
        }
        return history.after(
                control(mutant.tests(), trial, failure),
                unmutated ->
                        unmutated.passed() && failure.mutantRan
                                ? fromSameState(
                                        trial,
                                        outcome,
                                        unmutated,
                                        () -> Step.Decide.caught(failure),
                                        doubtful)
                                : doubtful.get());
    }

    /** For the whole suite in a new JVM. Nothing is surer, so a doubt is the test's fault. */
    Step afterNewJvm(Trial trial, Failure failure) {
        if (failure.mayBeSlowness) {
            return onlyPlainClassesCanTell(failure);
        }
        if (!failure.mutantRan) {
            return new Step.LeaveOut(failure);
        }
        return history.after(
                control(mutant.tests(), trial, failure),
                unmutated ->
                        unmutated
                                .failure()
                                .<Step>map(Step.LeaveOut::new)
                                .orElse(Step.Decide.caught(failure)));
    }

    /** For a trial that took a shortcut: on a warm worker, or out of the suite's order. */
    Step afterShortcut(Trial trial, Outcome outcome, Supplier<Step> doubtful) {
        Failure failure = outcome.failure().orElseThrow();
        if (failure.mayBeSlowness) {
            return onlyPlainClassesCanTell(failure);
        }
        Step.Control control = control(mutant.tests(), trial, failure);
        Supplier<Step> notItsDoing =
                trial.freshness() == Freshness.WARM
                        ? () ->
                                history.after(
                                        new Step.Investigate(control.trial(), failure),
                                        done -> doubtful.get())
                        : doubtful;
        if (!failure.mutantRan) {
            return notItsDoing.get();
        }
        return history.after(
                control,
                unmutated ->
                        unmutated.passed()
                                ? fromSameState(
                                        trial.on(control.culprit()),
                                        outcome,
                                        unmutated,
                                        () -> alone(trial, outcome, control.culprit(), doubtful),
                                        doubtful)
                                : notItsDoing.get());
    }

    /**
     * {@link PlainStage} takes it from here. A control could be too slow as well, and seem flaky.
     */
    private static Step onlyPlainClassesCanTell(Failure failure) {
        return Step.Decide.caught(failure);
    }

    /**
     * A control on a new worker or new classes has not met what the failing trial met. Nor has one
     * after a trial that cleared up behind an earlier failure.
     */
    private Step fromSameState(
            Trial trial,
            Outcome mutated,
            Outcome unmutated,
            Supplier<Step> next,
            Supplier<Step> doubtful) {
        if (trial.has(Trial.Option.RESTARTED) && unmutated.start() == Freshness.JVM) {
            // It had no earlier application's state to meet.
            return doubtful.get();
        }
        boolean matters =
                unmutated.start() == Freshness.JVM
                        || trial.selection().units(mutant.tests()).stream()
                                .anyMatch(mutant.tests().state()::isReader);
        return (matters && unmutated.start().compareTo(mutated.start()) > 0)
                        || mutated.failure().orElseThrow().followsOwnFailure
                ? failsAgain(
                        trial,
                        mutated.failure().orElseThrow(),
                        Reason.FROM_SAME_STATE,
                        next,
                        doubtful)
                : next.get();
    }

    /** Out of order, a test may trip over what the mutant made a later one leave. */
    private Step alone(Trial trial, Outcome outcome, Selection culprit, Supplier<Step> doubtful) {
        Failure failure = outcome.failure().orElseThrow();
        List<TestUnit> units = culprit.units(mutant.tests());
        boolean warm = trial.freshness() == Freshness.WARM;
        boolean afterOthers =
                outcome.result().started.size() > 1 && (!warm || outcome.leftTraces());
        Supplier<Step> next = () -> inSuiteOrder(trial, failure, units, doubtful);
        if (history.has(Reason.FROM_SAME_STATE, trial.on(culprit))) {
            return next.get();
        }
        return afterOthers
                        || trial.has(Trial.Option.USED_HOLDERS)
                        || (warm
                                && units.stream()
                                        .anyMatch(
                                                unit ->
                                                        unit.sharesObjects()
                                                                || unit.changesLibrary()))
                ? failsAgain(trial.on(culprit), failure, Reason.ALONE, next, doubtful)
                : next.get();
    }

    /** A test that inherits state may catch the mutant from one state and not from another. */
    private Step inSuiteOrder(
            Trial trial, Failure failure, List<TestUnit> culprit, Supplier<Step> doubtful) {
        TestUnits tests = mutant.tests();
        // A warm JVM has run the setters, but a new one has run nothing.
        boolean lackedSetters =
                (trial.needsNewJvm(tests, mutant.loadersWork())
                                || trial.has(Trial.Option.RESTARTED))
                        && !tests.libraries().settersBefore(culprit).isEmpty();
        if (!lackedSetters
                && (!mutant.checksInOrder()
                        || culprit.stream().noneMatch(tests.state()::isReader))) {
            return Step.Decide.caught(failure);
        }
        int last = culprit.stream().mapToInt(TestUnit::index).max().orElseThrow();
        List<TestUnit> upToIt =
                tests.inOrder(
                        Stream.concat(
                                        tests.withHistory(culprit).stream(),
                                        mutant.coverage().infected().stream())
                                .filter(unit -> unit.index() <= last));
        Freshness fresh =
                trial.freshness() == Freshness.WARM ? Freshness.LOADER : trial.freshness();
        return failsAgain(
                new Trial(trial.mutant(), fresh, Selection.of(upToIt), trial.options()),
                failure,
                Reason.IN_SUITE_ORDER,
                () -> Step.Decide.caught(failure),
                doubtful);
    }

    private Step failsAgain(
            Trial trial, Failure failure, Reason reason, Supplier<Step> yes, Supplier<Step> no) {
        return new Overruns(mutant.tests(), history)
                .run(
                        trial,
                        reason,
                        again ->
                                again.failure()
                                                .filter(other -> other.test.equals(failure.test))
                                                .isPresent()
                                        ? yes.get()
                                        : no.get());
    }

    /** The tests that it takes to see this failure again. */
    private static Selection culprit(TestUnits tests, Trial trial, Failure failure) {
        List<TestUnit> units = tests.withId(failure.id);
        if (units.isEmpty()) {
            return trial.selection();
        }
        Set<TestUnit> chosen = new HashSet<>(trial.selection().units(tests));
        List<TestUnit> both = units.stream().filter(chosen::contains).toList();
        return Selection.of(both.isEmpty() ? units : both);
    }
}
