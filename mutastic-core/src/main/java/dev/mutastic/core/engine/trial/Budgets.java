package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Limits;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Works out how much a test may do with a mutant in, from what it did without. */
final class Budgets {

    private final long setUpMillis;
    private final double factor;

    /** Any test may be the one that has to wait for the slowest set-up. */
    Budgets(long slowestSetUpNanos, double factor) {
        this.setUpMillis = TimeUnit.NANOSECONDS.toMillis(slowestSetUpNanos);
        this.factor = factor;
    }

    /** Enough for the most demanding of these units. */
    Limits of(List<TestUnit> units, Trial trial, boolean numeric) {
        long turns = 0;
        long work = 0;
        long nanos = 0;
        for (TestUnit unit : units) {
            turns = Math.max(turns, unit.turns());
            work = Math.max(work, unit.work());
            nanos =
                    Math.max(
                            nanos,
                            trial.has(Trial.Option.PLAIN) ? unit.plainNanos() : unit.nanos());
        }
        Limits limits = new Limits();
        limits.numeric = numeric;
        limits.usualSteps = turns + work;
        limits.grace = !trial.has(Trial.Option.STOP_AT_STEP_LIMIT);
        if (!trial.has(Trial.Option.NO_STEP_LIMIT)) {
            limits.turns = (long) ((Tuning.STEP_FLOOR + Tuning.STEP_MULTIPLE * turns) * factor);
            limits.hoardingTurns =
                    (long) ((Tuning.HOARDING_FLOOR + Tuning.STEP_MULTIPLE * turns) * factor);
            limits.work = (long) ((Tuning.STEP_FLOOR + Tuning.STEP_MULTIPLE * work) * factor);
        }
        long millis = TimeUnit.NANOSECONDS.toMillis(nanos);
        double scale = factor * (trial.has(Trial.Option.PATIENT) ? Tuning.PATIENCE : 1);
        limits.stuckMillis = (long) ((Tuning.STUCK_FLOOR_MILLIS + millis) * scale);
        limits.millis =
                (long)
                        ((Tuning.TIME_FLOOR_MILLIS + Tuning.TIME_MULTIPLE * (millis + setUpMillis))
                                * scale);
        limits.waitMillis = (long) (Tuning.WAIT_MILLIS * factor);
        return limits;
    }
}
