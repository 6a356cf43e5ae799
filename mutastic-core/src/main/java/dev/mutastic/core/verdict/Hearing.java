package dev.mutastic.core.verdict;

import dev.mutastic.core.bytecode.Site;
import dev.mutastic.core.model.SetupException;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.trial.Lane;
import dev.mutastic.core.trial.Outcome;
import dev.mutastic.core.trial.Trial;
import dev.mutastic.worker.protocol.Failure;

/** One mutant's turn on a lane: runs its trials, and keeps count. */
final class Hearing {
    private final Lane lane;
    private final Mutant mutant;
    private final int number;
    private int testsRun;
    private boolean ran;

    Hearing(Lane lane, Mutant mutant, int number) {
        this.lane = lane;
        this.mutant = mutant;
        this.number = number;
    }

    Lane lane() {
        return lane;
    }

    Site site() {
        return mutant.site();
    }

    /** The mutant's number, as the switch knows it. */
    int number() {
        return number;
    }

    int testsRun() {
        return testsRun;
    }

    /** Whether the mutated code was seen to run. */
    boolean ran() {
        return ran;
    }

    /** Runs the mutant. A failure that this gives is one that a second look has borne out. */
    Outcome run(Trial trial) {
        Outcome outcome = lane.run(trial);
        Failure failure = outcome.failure().orElse(null);
        if (failure != null && failure.inBackground) {
            // With no step counter, the tests may pass while that thread spins on.
            outcome = lane.run(trial.with(Trial.Option.NO_STEP_LIMIT).with(Trial.Option.PATIENT));
        } else if (failure != null && failure.kind == Failure.Kind.OUT_OF_TIME) {
            outcome = lane.run(trial.with(Trial.Option.PATIENT));
        }
        testsRun += outcome.result().testsRun;
        ran |= outcome.result().mutantRan;
        outcome.failure().filter(last -> last.kind == Failure.Kind.BROKEN).ifPresent(this::refuse);
        return outcome;
    }

    private void refuse(Failure broken) {
        throw new SetupException(
                "The JVM rejected %s with mutant %s (%s, line %d) in it:\n%s"
                                .formatted(
                                        site().owner().name(),
                                        mutant.id(),
                                        mutant.operator(),
                                        site().line(),
                                        broken.detail.indent(4))
                        + "That is no test's doing. Leave the operator out with -Dmutastic.operators=default,-"
                        + mutant.operator()
                        + " and please report this.");
    }
}
