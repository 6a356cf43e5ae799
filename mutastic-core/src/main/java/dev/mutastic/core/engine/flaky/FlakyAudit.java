package dev.mutastic.core.engine.flaky;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.StateKey;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.policy.Covering;
import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.SuiteState;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Repeats, with no mutant in, the catching tests that may not behave the same each time. One
 * control is not enough for those: a test that fails at random passes it half the time.
 */
public final class FlakyAudit {

    private final SuiteState suite;
    private final TestUnits tests;
    private final FailedControls controls;
    private final Set<TestUnit> seen = new HashSet<>();
    private final List<TestUnit> suspects = new ArrayList<>();

    public FlakyAudit(SuiteState suite, FailedControls controls) {
        this.tests = suite.tests();
        this.suite = suite;
        this.controls = controls;
    }

    public synchronized void caught(Failure failure) {
        for (TestUnit unit : tests.withId(failure.id)) {
            if (seen.add(unit) && isSuspect(tests, unit)) {
                suspects.add(unit);
            }
        }
    }

    /** Equal turns for the new suspects, within a small share of what the mutants took. */
    public AuditTurns turns(long mutantsNanos) {
        return new AuditTurns(
                takeTrials(), TimeUnit.SECONDS.toNanos(1) + mutantsNanos / Tuning.AUDIT_SHARE);
    }

    private synchronized List<Trial> takeTrials() {
        List<Trial> trials =
                suspects.stream()
                        .filter(unit -> !tests.isLeftOut(unit.id()))
                        .sorted(Comparator.comparingLong(TestUnit::warmNanos))
                        .map(this::trialOf)
                        .distinct()
                        .toList();
        suspects.clear();
        return trials;
    }

    public void takeTurn(Lane lane, AuditTurns turns) {
        Trial trial = turns.next().orElse(null);
        if (trial == null) {
            return;
        }
        long start = System.nanoTime();
        Optional<Failure> failure = lane.run(trial).failure();
        turns.spent(lane, System.nanoTime() - start);
        if (failure.isPresent() && !unmasks(lane, trial, failure.get())) {
            turns.settle(trial);
        }
    }

    /** A test that never passes here only minds these conditions, and is not flaky. */
    private boolean unmasks(Lane lane, Trial trial, Failure failure) {
        for (int tries = 0; tries < Tuning.FLAKY_REPEATS && !failure.id.isEmpty(); tries++) {
            Outcome outcome = lane.run(trial.with(Trial.Option.ALL_FAILURES));
            List<Failure> failures = outcome.result().failures;
            if (failures.stream().anyMatch(other -> other.kind != Failure.Kind.THREW)) {
                return false;
            }
            if (!outcome.result().missing
                    && failures.stream().noneMatch(other -> other.id.equals(failure.id))) {
                controls.leaveOutAsFlaky(failure);
                return true;
            }
        }
        return false;
    }

    /** Whether it varies, or reads a file that tests change. */
    public static boolean isSuspect(TestUnits tests, TestUnit unit) {
        return unit.varies()
                || tests.state().readBy(unit).stream()
                        .anyMatch(StateKey.Resource.class::isInstance);
    }

    /** Conditions that are the same at every turn, unless there would be no time for a second. */
    private Trial trialOf(TestUnit unit) {
        Trial exact = Covering.trial(tests, Trial.CONTROL, Freshness.WARM, List.of(unit)).control();
        boolean runsAlone = !unit.fragile() && !tests.state().isReader(unit);
        return runsAlone && suite.isSlowToRun(exact.selection())
                ? new Trial(Trial.CONTROL, Freshness.WARM, Selection.of(List.of(unit))).control()
                : exact;
    }
}
