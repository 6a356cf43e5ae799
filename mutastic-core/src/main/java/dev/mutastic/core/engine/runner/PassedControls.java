package dev.mutastic.core.engine.runner;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.policy.Step;
import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.SuiteState;
import dev.mutastic.core.engine.trial.Trial;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs controls, and saves those that are known to pass in the same state. Thread-safe. */
final class PassedControls {
    private record Conditions(boolean newJvm, boolean plain, Selection selection) {}

    private final Set<Conditions> passed = ConcurrentHashMap.newKeySet();

    private final Map<Trial, Outcome> toCompareWith = new ConcurrentHashMap<>();

    boolean hasPassedRestarted(Trial control) {
        return control.has(Trial.Option.RESTARTED) && toCompareWith.containsKey(control);
    }

    /** For a miss, which only needs to know what these tests leave with no mutant in. */
    Outcome runOnce(Lane lane, Trial control) {
        Outcome known = toCompareWith.get(control);
        return known == null ? runAndKeep(lane, control) : known;
    }

    Outcome run(Lane lane, Step.Control control) {
        Outcome outcome = runUnlessKnown(lane, control);
        if (outcome.passed()
                && outcome.start() != Freshness.JVM
                && (control.trial().freshness() == Freshness.WARM
                        || control.trial().has(Trial.Option.RESTARTED))) {
            lane.suite().passedAfter(control.after());
        }
        return outcome;
    }

    private Outcome runUnlessKnown(Lane lane, Step.Control control) {
        Trial trial = control.trial();
        if (trial.has(Trial.Option.RESTARTED)) {
            return runAndKeep(lane, trial);
        }
        if (trial.freshness() == Freshness.WARM) {
            return trial.options().equals(Set.of(Trial.Option.PATIENT))
                    ? lane.warmControl(trial.selection())
                    : lane.run(trial);
        }
        boolean newJvm = trial.needsNewJvm(lane.suite().tests(), lane.suite().loadersWork());
        Conditions conditions =
                new Conditions(newJvm, trial.has(Trial.Option.PLAIN), trial.selection());
        Optional<Outcome> known =
                passed.contains(conditions)
                        ? signThatItHolds(lane, control, newJvm)
                        : Optional.empty();
        if (known.isPresent()) {
            return known.get();
        }
        Outcome outcome = lane.run(trial);
        if (outcome.passed()) {
            passed.add(conditions);
        } else {
            passed.remove(conditions);
        }
        return outcome;
    }

    private Outcome runAndKeep(Lane lane, Trial control) {
        Outcome outcome = lane.run(control);
        // A JVM's first application has no earlier one to meet.
        if (outcome.passed() && outcome.start() != Freshness.JVM) {
            toCompareWith.put(control, outcome);
        }
        return outcome;
    }

    /**
     * A new JVM is the same each time, unless the test varies. New classes also see what earlier
     * mutants left in the JDK and the dependencies. In both cases a pass on the warm JVM is the
     * cheapest sign that all is well.
     */
    private static Optional<Outcome> signThatItHolds(
            Lane lane, Step.Control control, boolean newJvm) {
        SuiteState suite = lane.suite();
        List<TestUnit> culprit = control.culprit().units(suite.tests());
        boolean varies = culprit.stream().anyMatch(TestUnit::varies);
        if (newJvm && !varies) {
            return Optional.of(Outcome.nothingFailed());
        }
        boolean worthIt =
                !varies
                        || (!control.trial().has(Trial.Option.PLAIN)
                                && suite.isSlowToRun(control.trial().selection()));
        return worthIt && culprit.stream().noneMatch(unit -> unit.fragile() || unit.stores())
                ? Optional.of(lane.warmControl(control.culprit())).filter(Outcome::passed)
                : Optional.empty();
    }
}
