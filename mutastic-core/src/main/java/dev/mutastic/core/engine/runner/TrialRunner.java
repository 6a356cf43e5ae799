package dev.mutastic.core.engine.runner;

import dev.mutastic.core.engine.policy.Overruns;
import dev.mutastic.core.engine.policy.Step;
import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.engine.verdict.WhatRan;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.worker.protocol.Failure;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Runs one mutant's trials on a lane, and keeps count. */
public final class TrialRunner {
    private final Lane lane;
    private final String mutant;
    private final WhatRan whatRan;
    private final Map<Failure, Trial> failures = new IdentityHashMap<>();
    private final Set<String> unconfirmed = new HashSet<>();
    private final boolean mayOweControl;
    private int testsRun;

    /**
     * @param mutant names it in an error
     */
    public TrialRunner(Lane lane, String mutant, WhatRan whatRan) {
        this(lane, mutant, whatRan, false);
    }

    /** With {@code mayOweControl}, the caller holds a catch back until its control has run. */
    public TrialRunner(Lane lane, String mutant, WhatRan whatRan, boolean mayOweControl) {
        this.mayOweControl = mayOweControl;
        this.lane = lane;
        this.mutant = mutant;
        this.whatRan = whatRan;
    }

    public int testsRun() {
        return testsRun;
    }

    /** For a check beside the verdict. A timeout that this gives has had its second look. */
    public Outcome runPatiently(Trial trial) {
        Outcome outcome = run(trial);
        return Overruns.secondLook(trial, outcome)
                .map(Step.Run::trial)
                .map(this::run)
                .orElse(outcome);
    }

    boolean mayOweControl() {
        return mayOweControl;
    }

    Lane lane() {
        return lane;
    }

    Outcome run(Trial trial) {
        if (trial.mutant() == Trial.CONTROL) {
            return lane.run(trial);
        }
        Outcome outcome =
                lane.run(unconfirmed.isEmpty() ? trial : trial.with(Trial.Option.ALL_FAILURES));
        whatRan.follow(trial, outcome);
        testsRun += outcome.result().testsRun;
        outcome.result()
                .failures
                .removeIf(
                        failure ->
                                failure.kind == Failure.Kind.THREW
                                        && unconfirmed.contains(failure.id));
        outcome.result().failures.forEach(failure -> failures.put(failure, trial));
        outcome.failure().filter(last -> last.kind == Failure.Kind.BROKEN).ifPresent(this::refuse);
        return outcome;
    }

    boolean sawFail(String test) {
        return failures.keySet().stream().anyMatch(failure -> failure.test.equals(test));
    }

    /** Whether the test fails again in the same trial. If not, what it throws no longer counts. */
    boolean confirms(Failure failure) {
        if (failure.kind == Failure.Kind.REFUSED || unconfirmed.contains(failure.id)) {
            return true;
        }
        Trial trial = Objects.requireNonNull(failures.get(failure));
        Predicate<Failure> same = other -> other.test.equals(failure.test);
        List<Failure> again = runPatiently(trial).result().failures;
        if (!again.isEmpty() && again.stream().noneMatch(same)) {
            again = runPatiently(trial.with(Trial.Option.ALL_FAILURES)).result().failures;
        }
        if (again.stream().anyMatch(same)) {
            return true;
        }
        unconfirmed.add(failure.id);
        return false;
    }

    SetupException incomplete() {
        return new SetupException(
                "A class could not be instrumented as the tests loaded it, so %s cannot be judged. Give the tests more memory or stack with mutastic.jvmArgs."
                        .formatted(mutant));
    }

    private void refuse(Failure broken) {
        throw new SetupException(
                "The JVM rejected a class with %s in it:\n%sThat is no test's doing. Leave its operator out with mutastic.operators, as in default,-mutastic/boundary, and please report this."
                        .formatted(mutant, broken.detail.indent(4)));
    }
}
