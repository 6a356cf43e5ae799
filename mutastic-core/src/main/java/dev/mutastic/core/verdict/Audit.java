package dev.mutastic.core.verdict;

import dev.mutastic.core.coverage.Freshness;
import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.fork.Slots;
import dev.mutastic.core.trial.Lane;
import dev.mutastic.core.trial.Outcome;
import dev.mutastic.core.trial.Selection;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.core.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Repeats, with no mutant in, the catching tests that may not behave the same each time. One
 * control is not enough for those: a test that fails at random passes it half the time.
 */
final class Audit {
    private static final int TRIES_TO_PASS = 10;
    private static final long FLOOR_NANOS = 1_000_000_000L;
    private static final int SHARE_OF_HEARINGS = 20;

    private final Suite suite;
    private final Controls controls;
    private final Set<TestUnit> seen = new HashSet<>();
    private final List<TestUnit> suspects = new ArrayList<>();

    Audit(Suite suite, Controls controls) {
        this.suite = suite;
        this.controls = controls;
    }

    synchronized void caught(Failure failure) {
        for (TestUnit unit : suite.coverage().unitsOf(failure.id)) {
            if (seen.add(unit) && isSuspect(suite, unit)) {
                suspects.add(unit);
            }
        }
    }

    /** Gives the new suspects equal turns, for a small share of what the hearings took. */
    void run(List<Lane> lanes, Slots slots, long hearingNanos) {
        Turns turns = new Turns(takeTrials(), FLOOR_NANOS + hearingNanos / SHARE_OF_HEARINGS);
        // The queue only counts the turns: whichever lane is free takes the next in order.
        Lanes.drain(lanes, slots, Collections.nCopies(turns.count(), turns), this::takeTurn);
    }

    private synchronized List<Trial> takeTrials() {
        List<Trial> trials =
                suspects.stream()
                        .filter(unit -> !suite.isLeftOut(unit.id()))
                        .sorted(Comparator.comparingLong(TestUnit::warmNanos))
                        .map(this::trialOf)
                        .distinct()
                        .toList();
        suspects.clear();
        return trials;
    }

    private void takeTurn(Lane lane, Turns turns) {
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
        for (int tries = 0; tries < TRIES_TO_PASS && !failure.id.isEmpty(); tries++) {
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
    static boolean isSuspect(Suite suite, TestUnit unit) {
        return unit.varies()
                || suite.coverage().state().readBy(unit).stream()
                        .anyMatch(String.class::isInstance);
    }

    /** Conditions that are the same at every turn, unless there would be no time for a second. */
    private Trial trialOf(TestUnit unit) {
        Trial exact = Covering.trial(suite, Trial.CONTROL, Freshness.WARM, List.of(unit)).control();
        boolean runsAlone = !unit.fragile() && !suite.coverage().state().isReader(unit);
        return runsAlone && suite.isSlowToRun(exact.selection())
                ? new Trial(Trial.CONTROL, Freshness.WARM, Selection.of(List.of(unit))).control()
                : exact;
    }
}
