package dev.mutastic.core.engine.flaky;

import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.project.Tuning;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Deals an audit's trials out in rounds, while its time lasts. Thread-safe. */
public final class AuditTurns {

    /** For the first turns, which a busy machine should not cut short. */
    private static final long GRACE_NANOS = 4_000_000_000L;

    private final List<Trial> trials;
    private final Set<Trial> settled = new HashSet<>();
    private final Set<Lane> started = new HashSet<>();
    private long nanosLeft;
    private int turn;

    /** {@code nanos} is for all lanes together. */
    AuditTurns(List<Trial> trials, long nanos) {
        this.trials = trials;
        this.nanosLeft = nanos;
    }

    public int count() {
        return Tuning.FLAKY_REPEATS * trials.size();
    }

    /** Empty if this turn is not worth taking, or there is no time for it. */
    synchronized Optional<Trial> next() {
        boolean inTime = nanosLeft + (turn < Tuning.FLAKY_REPEATS ? GRACE_NANOS : 0) > 0;
        Trial trial = trials.get(turn++ % trials.size());
        return inTime && !settled.contains(trial) ? Optional.of(trial) : Optional.empty();
    }

    /** A lane's first turn is free, as it may have had to start a JVM. */
    synchronized void spent(Lane lane, long nanos) {
        nanosLeft -= started.add(lane) ? 0 : nanos;
    }

    /** The trial gets no more turns. */
    synchronized void settle(Trial trial) {
        settled.add(trial);
    }
}
