package dev.mutastic.core.verdict;

import dev.mutastic.core.bytecode.Site;
import dev.mutastic.core.model.SetupException;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.trial.Lane;
import dev.mutastic.core.trial.Outcome;
import dev.mutastic.core.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** One mutant's turn on a lane: runs its trials, and keeps count. */
final class Hearing {
    private final Lane lane;
    private final Mutant mutant;
    private final int number;
    private final Trail trail;
    private final Map<Failure, Trial> failures = new IdentityHashMap<>();
    private final Set<String> unconfirmed = new HashSet<>();
    private int testsRun;
    private boolean ran;

    Hearing(Lane lane, Mutant mutant, int number) {
        this(lane, mutant, number, new Trail());
    }

    Hearing(Lane lane, Mutant mutant, int number, Trail trail) {
        this.trail = trail;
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

    boolean sawFail(String test) {
        return failures.keySet().stream().anyMatch(failure -> failure.test.equals(test));
    }

    /**
     * Whether the test fails again in the same trial. If not, the rest of this hearing passes over
     * what it throws.
     */
    boolean confirms(Failure failure) {
        if (failure.kind == Failure.Kind.REFUSED || unconfirmed.contains(failure.id)) {
            return true;
        }
        Trial trial = Objects.requireNonNull(failures.get(failure));
        Predicate<Failure> same = other -> other.test.equals(failure.test);
        List<Failure> again = run(trial).result().failures;
        if (!again.isEmpty() && again.stream().noneMatch(same)) {
            again = run(trial.with(Trial.Option.ALL_FAILURES)).result().failures;
        }
        if (again.stream().anyMatch(same)) {
            return true;
        }
        unconfirmed.add(failure.id);
        return false;
    }

    /** Runs the mutant. A failure that this gives is one that a second look has borne out. */
    Outcome run(Trial trial) {
        Outcome outcome =
                withSecondLook(
                        unconfirmed.isEmpty() ? trial : trial.with(Trial.Option.ALL_FAILURES));
        outcome.result().failures.forEach(failure -> failures.put(failure, trial));
        return outcome;
    }

    private Outcome attempt(Trial trial) {
        Outcome outcome = lane.run(trial);
        trail.follow(trial, outcome);
        outcome.result()
                .failures
                .removeIf(
                        failure ->
                                failure.kind == Failure.Kind.THREW
                                        && unconfirmed.contains(failure.id));
        return outcome;
    }

    private Outcome withSecondLook(Trial trial) {
        Outcome outcome = attempt(trial);
        Failure failure = outcome.failure().orElse(null);
        if (failure != null && failure.inBackground) {
            // With no step counter, the tests may pass while that thread spins on.
            outcome = attempt(trial.with(Trial.Option.NO_STEP_LIMIT).with(Trial.Option.PATIENT));
        } else if (failure != null && failure.kind == Failure.Kind.OUT_OF_TIME) {
            outcome = attempt(trial.with(Trial.Option.PATIENT));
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
