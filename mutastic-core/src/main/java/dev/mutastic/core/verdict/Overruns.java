package dev.mutastic.core.verdict;

import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.trial.Outcome;
import dev.mutastic.core.trial.Selection;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.core.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Runs warm trials, and avoids waiting to see whether a test that is past its step budget will end.
 * That wait is moot if another test fails outright, so the others go first.
 */
final class Overruns {
    private static final int MOST_OVERRUNS = 8;
    private static final long DETOUR_NANOS = 60_000_000;

    /** A trial that ran, which need not be the one that was asked for. */
    record Tried(Trial trial, Outcome outcome) {}

    private final Suite suite;

    Overruns(Suite suite) {
        this.suite = suite;
    }

    /** An overrun in the answer has had its full grace. */
    Tried run(Hearing hearing, Trial trial) {
        List<TestUnit> left = trial.selection().units(suite.coverage());
        if (left.size() < 2 || left.stream().anyMatch(suite.coverage()::sharesObjects)) {
            return new Tried(trial, hearing.run(trial));
        }
        Trial hasty = trial.with(Trial.Option.HASTY);
        Outcome outcome = hearing.run(hasty);
        if (!overran(outcome)) {
            return new Tried(trial, outcome);
        }
        for (int overruns = 1; recovers(hearing, outcome) && overruns < MOST_OVERRUNS; overruns++) {
            left = quickest(left, Set.copyOf(outcome.result().started));
            if (left.isEmpty()) {
                break;
            }
            Selection rest = Selection.likeliestFirst(left);
            outcome = hearing.run(hasty.on(rest));
            if (outcome.failure().filter(Docket::isKill).isPresent()) {
                return new Tried(trial.on(rest), outcome);
            }
            if (!overran(outcome)) {
                break;
            }
        }
        return new Tried(trial, hearing.run(trial));
    }

    private static boolean overran(Outcome outcome) {
        return outcome.failure()
                .filter(failure -> failure.kind == Failure.Kind.OUT_OF_STEPS)
                .isPresent();
    }

    /** A test that is cut short may leave something for the next to trip over. */
    private boolean recovers(Hearing hearing, Outcome overrun) {
        List<TestUnit> stopped = suite.coverage().unitsOf(overrun.failure().orElseThrow().id);
        boolean clean =
                !overrun.leftTraces()
                        && !stopped.isEmpty()
                        && hearing.lane().passesWarm(Selection.of(stopped));
        if (!clean) {
            hearing.lane().replace();
        }
        return clean;
    }

    private static List<TestUnit> quickest(List<TestUnit> units, Set<String> tried) {
        List<TestUnit> quickest = new ArrayList<>();
        long nanos = 0;
        for (TestUnit unit : units) {
            if (!tried.contains(unit.id()) && nanos + unit.warmNanos() <= DETOUR_NANOS) {
                quickest.add(unit);
                nanos += unit.warmNanos();
            }
        }
        return quickest;
    }
}
