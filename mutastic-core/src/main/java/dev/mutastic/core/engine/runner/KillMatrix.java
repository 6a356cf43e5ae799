package dev.mutastic.core.engine.runner;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.policy.Catches;
import dev.mutastic.core.engine.policy.Covering;
import dev.mutastic.core.engine.policy.MutantFacts;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds all the covering tests that catch a mutant. One run of them all names the suspects, and
 * each must then fail with none of the others before it, and pass its control.
 */
final class KillMatrix {
    private final MutantFacts mutant;
    private final TestUnits tests;
    private final TrialRunner trials;
    private final PassedControls controls;

    KillMatrix(MutantFacts mutant, TrialRunner trials, PassedControls controls) {
        this.mutant = mutant;
        this.tests = mutant.tests();
        this.trials = trials;
        this.controls = controls;
    }

    /** The other catches, in Surefire's order. */
    List<Failure> besides(Failure first) {
        List<TestUnit> reaching = Covering.reaching(mutant);
        if (reaching.stream().allMatch(unit -> unit.name().equals(first.test))) {
            return List.of();
        }
        Trial all = Covering.trial(mutant).with(Trial.Option.ALL_FAILURES);
        Set<TestUnit> failed = failingUnits(all);
        List<Failure> catches = new ArrayList<>();
        for (TestUnit unit : reaching) {
            if (failed.contains(unit) && !unit.name().equals(first.test)) {
                catches.addAll(catchesOf(all, unit, failed));
            }
        }
        return catches;
    }

    private Set<TestUnit> failingUnits(Trial all) {
        Set<TestUnit> failed = new HashSet<>();
        Trial trial = all;
        while (true) {
            List<Failure> failures = trials.runPatiently(trial).result().failures;
            failures.forEach(failure -> failed.addAll(tests.withId(failure.id)));
            if (failures.stream().allMatch(failure -> failure.kind == Failure.Kind.THREW)) {
                return failed;
            }
            // A hang or an exit ended the run before the rest had their turn.
            List<TestUnit> ran = trial.selection().units(tests);
            List<TestUnit> rest = ran.stream().filter(unit -> !failed.contains(unit)).toList();
            if (rest.isEmpty() || rest.size() == ran.size()) {
                return failed;
            }
            trial = all.on(Selection.of(rest));
        }
    }

    private List<Failure> catchesOf(Trial all, TestUnit unit, Set<TestUnit> failed) {
        List<Failure> alone = checked(all.on(Selection.of(List.of(unit))), unit);
        if (!alone.isEmpty() || all.freshness() == Freshness.WARM) {
            return alone;
        }
        List<TestUnit> history =
                all.selection().units(tests).stream()
                        .filter(other -> other.index() <= unit.index())
                        .filter(other -> other == unit || !failed.contains(other))
                        .toList();
        return history.size() > 1 ? checked(all.on(Selection.of(history)), unit) : alone;
    }

    private List<Failure> checked(Trial trial, TestUnit unit) {
        List<Failure> own =
                trials.runPatiently(trial).result().failures.stream()
                        .filter(failure -> failure.kind != Failure.Kind.REFUSED)
                        .filter(failure -> tests.withId(failure.id).contains(unit))
                        .toList();
        if (own.isEmpty() || !controlHolds(trial, own.get(0))) {
            return List.of();
        }
        // A class's set-up fails for each of its tests.
        own.stream()
                .filter(failure -> !failure.test.contains("#"))
                .forEach(failure -> failure.test = unit.name());
        return own;
    }

    private boolean controlHolds(Trial trial, Failure failure) {
        boolean holds =
                failure.mutantRan
                        && controls.run(trials.lane(), Catches.control(tests, trial, failure))
                                .passed();
        if (!holds) {
            trials.lane().replace();
        }
        return holds;
    }
}
