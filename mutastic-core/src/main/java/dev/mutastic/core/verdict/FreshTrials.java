package dev.mutastic.core.verdict;

import dev.mutastic.core.coverage.Freshness;
import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.model.SetupException;
import dev.mutastic.core.trial.Outcome;
import dev.mutastic.core.trial.Selection;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.core.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tries a mutant in fresh state, and steps down whenever the answer cannot be trusted. */
final class FreshTrials {
    /** A suite this small is always run in Surefire's order, since guessing would save nothing. */
    private static final int FEW_UNITS = 40;

    private static final long QUICK_NANOS = 150_000_000;
    private static final long LEAN_FROM_NANOS = 1_000_000_000;

    /** A guess may cost this share of the run that it hopes to save. */
    private static final int GUESS_SHARE = 4;

    private final Suite suite;
    private final Controls controls;
    private final TestOrder order;

    FreshTrials(Suite suite, Controls controls, TestOrder order) {
        this.suite = suite;
        this.controls = controls;
        this.order = order;
    }

    boolean isSmall() {
        return suite.coverage().units().size() <= FEW_UNITS;
    }

    /**
     * Runs {@code exact}, which gives what the suite would. If that is a long run, the likeliest of
     * the {@code candidates} go first, without it.
     */
    Optional<Failure> decide(Hearing hearing, Trial exact, List<TestUnit> candidates)
            throws FalseCatch {
        List<TestUnit> all = exact.selection().units(suite.coverage());
        boolean quick =
                isSmall() || all.stream().mapToLong(TestUnit::warmNanos).sum() < QUICK_NANOS;
        List<TestUnit> guesses = quick ? List.of() : guesses(hearing, candidates, all);
        if (!guesses.isEmpty()) {
            Trial guess = exact.on(Selection.likeliestFirst(guesses));
            Outcome outcome = hearing.run(guess);
            Optional<Failure> failure = outcome.failure();
            if (failure.isPresent()
                    && isOwnDoing(outcome, hearing, guess)
                    && controls.holdsFresh(hearing.lane(), guess, failure.get())) {
                return failure;
            }
            if (outcome.passed() && outcome.leftTraces()) {
                return exactly(hearing, exact.on(Selection.SUITE));
            }
        }
        boolean lean = !exact.has(Trial.Option.PLAIN) && spendsLongInGuards(all);
        return exactly(hearing, lean ? exact.with(Trial.Option.LEAN) : exact);
    }

    /** Whether these tests would lose more to the other mutants' guards than new classes cost. */
    static boolean spendsLongInGuards(List<TestUnit> units) {
        return units.stream().filter(TestUnit::isHeavy).mapToLong(TestUnit::warmNanos).sum()
                >= LEAN_FROM_NANOS;
    }

    private Optional<Failure> exactly(Hearing hearing, Trial trial) throws FalseCatch {
        boolean onJvm = trial.freshness() == Freshness.JVM || !suite.loadersWork();
        Outcome outcome = hearing.run(trial);
        Optional<Failure> failure = outcome.failure();
        if (onJvm && trial.selection().isSuite()) {
            if (failure.isPresent()) {
                controls.requireSuitePasses(hearing.lane(), trial, failure.get());
            } else if (!outcome.passed()) {
                throw new SetupException(
                        "A class could not be instrumented as the tests loaded it, so "
                                + hearing.site().owner().name()
                                + " cannot be judged. Give the tests more memory or stack with mutastic.jvmArgs.");
            }
            return failure;
        }
        if (failure.isPresent() && controls.holdsFresh(hearing.lane(), trial, failure.get())) {
            return failure;
        }
        boolean unprobed = suite.instrumenter().isUnprobed(hearing.site().method());
        if (outcome.passed() && (outcome.result().mutantRan || unprobed)) {
            boolean complete = trial.selection().isSuite() || !outcome.leftTraces();
            return complete ? Optional.empty() : exactly(hearing, trial.on(Selection.SUITE));
        }
        if (failure.isPresent() && !onJvm) {
            hearing.lane().replace();
            controls.forgetFailures();
            if (trial.selection().isSuite()
                    && !controls.holdsFresh(hearing.lane(), trial, failure.get())) {
                suite.distrustLoaders();
            }
        }
        return exactly(
                hearing,
                new Trial(trial.mutant(), Freshness.JVM, Selection.SUITE, trial.options()));
    }

    /** Out of Surefire's order, a test may trip over what the mutant made a later one leave. */
    private boolean isOwnDoing(Outcome outcome, Hearing hearing, Trial guess) {
        Failure failure = outcome.failure().orElseThrow();
        List<String> started = outcome.result().started;
        if (started.size() <= 1) {
            return true;
        }
        return hearing.run(guess.on(controls.culprit(guess, failure))).failure().isPresent();
    }

    private List<TestUnit> guesses(
            Hearing hearing, List<TestUnit> candidates, List<TestUnit> exact) {
        List<TestUnit> guesses = new ArrayList<>();
        long nanosLeft = exact.stream().mapToLong(TestOrder::cost).sum() / GUESS_SHARE;
        for (TestUnit unit : order.sort(hearing.site(), candidates)) {
            if (!unit.fragile()
                    && !suite.isLeftOut(unit.id())
                    && TestOrder.cost(unit) <= nanosLeft) {
                guesses.add(unit);
                nanosLeft -= TestOrder.cost(unit);
            }
        }
        return guesses;
    }
}
