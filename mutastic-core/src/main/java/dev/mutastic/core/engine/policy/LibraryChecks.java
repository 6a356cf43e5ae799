package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Whether a trial that passed on a used JVM told the libraries what its tests do with no mutant in.
 */
record LibraryChecks(TestUnits tests, History history) {
    /** A command that finds its work done changes nothing, whatever it is told to set. */
    Step ifSameCommands(
            Trial trial, Outcome outcome, Supplier<Step> rest, Supplier<Step> otherwise) {
        List<TestUnit> setters =
                trial.selection().units(tests).stream()
                        .filter(
                                unit ->
                                        tests.libraries().writersOf(List.of(unit)).stream()
                                                .anyMatch(outcome::gaveAfterDifference))
                        .toList();
        if (setters.isEmpty()) {
            return rest.get();
        }
        Trial control = trial.on(Selection.of(setters)).control();
        // What is new at each run, as a generated id is, cannot have been set by an earlier one.
        Trial second = control.with(Trial.Option.ALL_FAILURES);
        return history.after(
                new Step.Run(control, Reason.SAME_COMMANDS),
                one ->
                        gaveSame(outcome, List.of(one))
                                ? rest.get()
                                : history.after(
                                        new Step.Run(second, Reason.SAME_COMMANDS),
                                        other ->
                                                gaveSame(outcome, List.of(one, other))
                                                        ? rest.get()
                                                        : otherwise.get()));
    }

    private static boolean gaveSame(Outcome outcome, List<Outcome> controls) {
        return controls.stream().allMatch(each -> each.passed() && each.start() != Freshness.JVM)
                && outcome.gaveSameCommands(controls);
    }

    /**
     * A JVM's first run of a test stores more than later ones do, so a difference gets a second
     * look.
     */
    Step ifStoredAsUsual(
            Trial trial, Outcome outcome, Supplier<Step> rest, Supplier<Step> otherwise) {
        List<TestUnit> units =
                trial.selection().units(tests).stream().filter(TestUnit::changesLibrary).toList();
        if (!outcome.result().mutantRan || outcome.storedAsUsual(units, Optional.empty())) {
            return rest.get();
        }
        return history.after(
                new Step.Run(trial.control(), Reason.SAME_CONTENTS),
                unmutated ->
                        history.after(
                                new Step.Run(trial, Reason.SAME_CONTENTS),
                                again ->
                                        unmutated.passed()
                                                        && unmutated.start() == Freshness.WARM
                                                        && again.passed()
                                                        && again.storedAsUsual(
                                                                units, Optional.of(unmutated))
                                                ? rest.get()
                                                : otherwise.get()));
    }
}
