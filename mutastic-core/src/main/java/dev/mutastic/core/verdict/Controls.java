package dev.mutastic.core.verdict;

import dev.mutastic.core.coverage.Freshness;
import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.model.SetupException;
import dev.mutastic.core.trial.Lane;
import dev.mutastic.core.trial.Outcome;
import dev.mutastic.core.trial.Selection;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.core.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Checks each catch: the same test must pass in the same conditions with no mutant in. When it does
 * not, finds out whether the worker, the test's solitude or the test itself is to blame.
 */
final class Controls {
    private static final int REPEATS = 6;

    /** Each lane may trip over a test once, before it learns that the test is left out. */
    private static final int MOST_DISMISSALS = 8 + Runtime.getRuntime().availableProcessors();

    private static final long REPEAT_NANOS = 3_000_000_000L;

    private record Conditions(Freshness freshness, Selection selection) {}

    private final Suite suite;
    private final Flakes flakes;
    private final Map<Conditions, Boolean> fresh = new ConcurrentHashMap<>();
    private final Map<String, Integer> dismissals = new ConcurrentHashMap<>();
    private final Map<String, Integer> offences = new ConcurrentHashMap<>();

    Controls(Suite suite, Flakes flakes) {
        this.suite = suite;
        this.flakes = flakes;
    }

    /** The tests that it takes to see this failure again. */
    Selection culprit(Trial trial, Failure failure) {
        List<TestUnit> units = suite.coverage().unitsOf(failure.id);
        if (units.isEmpty()) {
            return trial.selection();
        }
        Set<TestUnit> chosen = new HashSet<>(trial.selection().units(suite.coverage()));
        List<TestUnit> both = units.stream().filter(chosen::contains).toList();
        return Selection.of(both.isEmpty() ? units : both);
    }

    /** On the lane's warm worker, straight after the failure. */
    boolean holdsWarm(Lane lane, Trial trial, Failure failure) throws FalseCatch {
        Trial control = trial.control().on(culprit(trial, failure));
        if (failure.mutantRan
                && (trial.options().isEmpty()
                        ? lane.passesWarm(control.selection())
                        : lane.run(control).passed())) {
            return true;
        }
        investigate(lane, control, failure);
        return false;
    }

    /**
     * Whether a trial's only traces are settings that the tests leave with no mutant in as well. A
     * framework may make some once, in the coverage pass, and never on a warm worker.
     */
    boolean leavesTheSame(Lane lane, Trial trial, Outcome outcome) {
        if (outcome.traces() != Outcome.Traces.SETTINGS) {
            return false;
        }
        Outcome control = lane.run(trial.control());
        return control.passed()
                && Set.copyOf(control.result().changedEnvironment)
                        .equals(Set.copyOf(outcome.result().changedEnvironment));
    }

    /**
     * Fresh state is the same each time, so one passing control serves every mutant; except that a
     * new loader still sees what earlier mutants left in the JDK and the dependencies.
     */
    boolean holdsFresh(Lane lane, Trial trial, Failure failure) {
        Selection culprit = culprit(trial, failure);
        List<TestUnit> units = culprit.units(suite.coverage());
        boolean standsAlone =
                units.stream()
                        .noneMatch(
                                unit ->
                                        unit.fragile()
                                                || suite.coverage().state().isReader(unit)
                                                || suite.coverage().sharesObjects(unit));
        Trial control =
                trial.control()
                        .on(
                                standsAlone && !trial.selection().isSuite()
                                        ? culprit
                                        : trial.selection());
        Conditions conditions = new Conditions(trial.freshness(), control.selection());
        Boolean known = fresh.get(conditions);
        if (units.stream().anyMatch(TestUnit::varies)) {
            if (Boolean.TRUE.equals(known) && warmStandsIn(lane, control, culprit)) {
                return failure.mutantRan;
            }
            known = null;
        }
        if (known == null) {
            known = lane.run(control).passed();
            fresh.put(conditions, known);
        } else if (known && trial.freshness() == Freshness.LOADER && suite.loadersWork()) {
            known = passesWarm(lane, culprit) || lane.run(control).passed();
        }
        return known && failure.mutantRan;
    }

    /** The cheapest sign that the worker's JVM is sound. */
    private boolean passesWarm(Lane lane, Selection tests) {
        return tests.units(suite.coverage()).stream().noneMatch(TestUnit::fragile)
                && lane.passesWarm(tests);
    }

    /**
     * A test that varies needs a control each time. Once it has had a dear one, a cheap one does.
     */
    private boolean warmStandsIn(Lane lane, Trial control, Selection culprit) {
        return !control.has(Trial.Option.PLAIN)
                && suite.isSlowToRun(control.selection())
                && passesWarm(lane, culprit);
    }

    /** A control that failed on a JVM which mutants had used says nothing of a new one. */
    void forgetFailures() {
        fresh.values().removeIf(passed -> !passed);
    }

    /** For the whole suite in a fresh JVM, from where there is no step down. */
    void requireSuitePasses(Lane lane, Trial trial, Failure failure) throws FalseCatch {
        Conditions conditions = new Conditions(Freshness.JVM, Selection.SUITE);
        boolean varies = suite.coverage().unitsOf(failure.id).stream().anyMatch(TestUnit::varies);
        if (!failure.mutantRan) {
            throw leaveOut(failure);
        }
        if (!fresh.getOrDefault(conditions, false)
                || (varies && !warmStandsIn(lane, trial, culprit(trial, failure)))) {
            Optional<Failure> own = lane.run(trial.control()).failure();
            if (own.isPresent()) {
                throw leaveOut(own.get());
            }
            fresh.put(conditions, true);
        }
    }

    private void investigate(Lane lane, Trial control, Failure failure) throws FalseCatch {
        if (suite.isLeftOut(failure.id)) {
            throw new FalseCatch(failure.test);
        }
        List<TestUnit> units = control.selection().units(suite.coverage());
        long nanos = 1 + units.stream().mapToLong(TestUnit::nanosAlone).sum();
        int offence = offences.merge(failure.id, 1, Integer::sum);
        long repeats =
                Math.max(3, Math.min((long) REPEATS * offence * offence, REPEAT_NANOS / nanos));
        boolean stateless = units.stream().noneMatch(suite.coverage().state()::isReader);
        lane.replace();
        Failure first = null;
        boolean passedFirst = false;
        for (int repeat = 0; repeat < repeats; repeat++) {
            Optional<Failure> own = lane.run(control).failure();
            passedFirst |= repeat == 0 && own.isEmpty();
            if (own.isEmpty() && first != null && stateless) {
                throw leaveOut(first);
            }
            first = first == null ? own.orElse(null) : first;
        }
        if (first != null) {
            lane.replace();
            Optional<Failure> inSuite =
                    lane.run(new Trial(Trial.CONTROL, Freshness.JVM, Selection.SUITE).control())
                            .failure();
            if (inSuite.isPresent()) {
                throw leaveOut(inSuite.get());
            }
            units.forEach(TestUnit::markFragile);
            if (!passedFirst) {
                flakes.failsAlone(first);
            }
        } else if (!failure.mutantRan && offence > 1) {
            throw leaveOut(failure);
        }
    }

    private FalseCatch leaveOut(Failure failure) {
        if (failure.id.isEmpty()) {
            throw new SetupException(
                    "The tests passed once, but now fail with no mutant in, outside any one test:\n"
                            + failure.detail.indent(4)
                            + "Check that `mvn test` passes twice in a row.");
        }
        if (failure.kind != Failure.Kind.THREW
                && dismissals.merge(failure.id, 1, Integer::sum) > MOST_DISMISSALS) {
            throw new SetupException(
                    failure.test
                            + " hangs or ends the JVM with no mutant in, so the tests after it cannot"
                            + " run. Mend it, or exclude it in Surefire's settings.");
        }
        leaveOutAsFlaky(failure);
        return new FalseCatch(failure.test);
    }

    void leaveOutAsFlaky(Failure failure) {
        suite.leaveOut(suite.coverage().discovered(failure.id));
        flakes.flaky(failure);
    }
}
