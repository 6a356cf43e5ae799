package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** The rules for a test that runs out of time or steps. It may only be slow. */
public record Overruns(TestUnits tests, History history) {
    /** The trial to repeat with wider limits, if this outcome may be no more than slowness. */
    public static Optional<Step.Run> secondLook(Trial trial, Outcome outcome) {
        Trial patient = trial.with(Trial.Option.PATIENT);
        Failure failure = outcome.failure().orElse(null);
        if (failure != null && failure.inBackground) {
            // With no step counter, the tests may pass while that thread spins on.
            return Optional.of(
                    new Step.Run(patient.with(Trial.Option.NO_STEP_LIMIT), Reason.NO_STEP_LIMIT));
        }
        return failure != null && failure.kind == Failure.Kind.OUT_OF_TIME && !failure.waitedTooLong
                ? Optional.of(new Step.Run(patient, Reason.MORE_TIME))
                : Optional.empty();
    }

    /** A trial and, if it needs one, its second look. */
    Step run(Trial trial, Reason reason, Function<Outcome, Step> then) {
        return history.after(
                new Step.Run(trial, reason),
                outcome ->
                        secondLook(trial, outcome)
                                .map(again -> history.after(again, then))
                                .orElseGet(() -> then.apply(outcome)));
    }

    /**
     * The same on a warm worker. Waiting to see whether a test that is past its steps will end is
     * moot if another test fails outright, so the quick ones go first.
     *
     * @param then is given the trial that gave the outcome, which may have fewer tests
     */
    Step runWarm(Trial trial, Reason reason, BiFunction<Trial, Outcome, Step> then) {
        List<TestUnit> units = trial.selection().units(tests);
        if (units.size() < 2 || units.stream().anyMatch(TestUnit::sharesObjects)) {
            return run(trial, reason, outcome -> then.apply(trial, outcome));
        }
        return run(
                trial.with(Trial.Option.STOP_AT_STEP_LIMIT),
                reason,
                outcome ->
                        overran(outcome)
                                ? others(trial, units, outcome, 1, then)
                                : then.apply(trial, outcome));
    }

    private Step others(
            Trial trial,
            List<TestUnit> left,
            Outcome overrun,
            int overruns,
            BiFunction<Trial, Outcome, Step> then) {
        Failure failure = overrun.failure().orElseThrow();
        Supplier<Step> toItsEnd =
                () -> run(trial, Reason.MORE_STEPS, outcome -> then.apply(trial, outcome));
        Supplier<Step> onNewWorker =
                () -> history.after(new Step.ReplaceWorker(failure), done -> toItsEnd.get());
        // A test that is cut short may leave something for the next to trip over.
        List<TestUnit> stopped = tests.withId(failure.id);
        if (overrun.leftTraces() || stopped.isEmpty()) {
            return onNewWorker.get();
        }
        Trial control = trial.on(Selection.of(stopped)).control();
        return history.after(
                new Step.Control(control, control.selection(), failure),
                unmutated -> {
                    if (!unmutated.passed()) {
                        return onNewWorker.get();
                    }
                    List<TestUnit> quick = quickest(left, Set.copyOf(overrun.result().started));
                    if (quick.isEmpty() || overruns == Tuning.MOST_OVERRUNS) {
                        return toItsEnd.get();
                    }
                    Trial rest = trial.on(Selection.likeliestFirst(quick));
                    return run(
                            rest.with(Trial.Option.STOP_AT_STEP_LIMIT),
                            Reason.OTHER_TESTS,
                            outcome -> {
                                if (outcome.failure().filter(Outcome::isKill).isPresent()) {
                                    return then.apply(rest, outcome);
                                }
                                return overran(outcome)
                                        ? others(trial, quick, outcome, overruns + 1, then)
                                        : toItsEnd.get();
                            });
                });
    }

    private static boolean overran(Outcome outcome) {
        return outcome.failure()
                .filter(failure -> failure.kind == Failure.Kind.OUT_OF_STEPS)
                .isPresent();
    }

    private static List<TestUnit> quickest(List<TestUnit> units, Set<String> tried) {
        List<TestUnit> quickest = new ArrayList<>();
        long nanos = 0;
        for (TestUnit unit : units) {
            if (!tried.contains(unit.id())
                    && nanos + unit.warmNanos() <= Tuning.OTHER_TESTS_NANOS) {
                quickest.add(unit);
                nanos += unit.warmNanos();
            }
        }
        return quickest;
    }
}
