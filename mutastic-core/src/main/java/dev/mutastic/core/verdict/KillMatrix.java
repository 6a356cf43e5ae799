package dev.mutastic.core.verdict;

import dev.mutastic.core.coverage.Coverage;
import dev.mutastic.core.coverage.Freshness;
import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.trial.Lane;
import dev.mutastic.core.trial.Selection;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.core.trial.Trial;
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
    private final Suite suite;
    private final Coverage coverage;
    private final Controls controls;

    KillMatrix(Suite suite, Controls controls) {
        this.suite = suite;
        this.coverage = suite.coverage();
        this.controls = controls;
    }

    /** The catches besides {@code first}, in Surefire's order. */
    List<Failure> others(Hearing hearing, Trial covering, Failure first) {
        List<TestUnit> reaching = Covering.units(suite, hearing.number());
        if (reaching.stream().allMatch(unit -> unit.name().equals(first.test))) {
            return List.of();
        }
        Trial all = covering.with(Trial.Option.ALL_FAILURES);
        Set<TestUnit> failed = failingUnits(hearing, all);
        List<Failure> catches = new ArrayList<>();
        for (TestUnit unit : reaching) {
            if (failed.contains(unit) && !unit.name().equals(first.test)) {
                catches.addAll(catchesOf(hearing, all, unit, failed));
            }
        }
        return catches;
    }

    private Set<TestUnit> failingUnits(Hearing hearing, Trial all) {
        Set<TestUnit> failed = new HashSet<>();
        Trial trial = all;
        while (true) {
            List<Failure> failures = hearing.run(trial).result().failures;
            failures.forEach(failure -> failed.addAll(coverage.unitsOf(failure.id)));
            if (failures.stream().allMatch(failure -> failure.kind == Failure.Kind.THREW)) {
                return failed;
            }
            // A hang or an exit ended the run before the rest had their turn.
            List<TestUnit> ran = trial.selection().units(coverage);
            List<TestUnit> rest = ran.stream().filter(unit -> !failed.contains(unit)).toList();
            if (rest.isEmpty() || rest.size() == ran.size()) {
                return failed;
            }
            trial = all.on(Selection.of(rest));
        }
    }

    private List<Failure> catchesOf(
            Hearing hearing, Trial all, TestUnit unit, Set<TestUnit> failed) {
        List<Failure> alone = checked(hearing, all.on(Selection.of(List.of(unit))), unit);
        if (!alone.isEmpty() || all.freshness() == Freshness.WARM) {
            return alone;
        }
        List<TestUnit> history =
                all.selection().units(coverage).stream()
                        .filter(other -> other.index() <= unit.index())
                        .filter(other -> other == unit || !failed.contains(other))
                        .toList();
        return history.size() > 1 ? checked(hearing, all.on(Selection.of(history)), unit) : alone;
    }

    private List<Failure> checked(Hearing hearing, Trial trial, TestUnit unit) {
        List<Failure> own =
                hearing.run(trial).result().failures.stream()
                        .filter(failure -> failure.kind != Failure.Kind.REFUSED)
                        .filter(failure -> coverage.unitsOf(failure.id).contains(unit))
                        .toList();
        if (own.isEmpty() || !controlHolds(hearing.lane(), trial, own.get(0))) {
            return List.of();
        }
        // A class's set-up fails for each of its tests.
        own.stream()
                .filter(failure -> !failure.test.contains("#"))
                .forEach(failure -> failure.test = unit.name());
        return own;
    }

    private boolean controlHolds(Lane lane, Trial trial, Failure failure) {
        try {
            return trial.freshness() == Freshness.WARM
                    ? controls.holdsWarm(lane, trial, failure)
                    : controls.holdsFresh(lane, trial, failure);
        } catch (FalseCatch leftOut) {
            return false;
        }
    }
}
