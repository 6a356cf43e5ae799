package dev.mutastic.core.engine;

import dev.mutastic.core.engine.NewTestChecker.Claim;
import dev.mutastic.core.engine.coverage.Coverage;
import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.policy.Covering;
import dev.mutastic.core.engine.runner.TrialRunner;
import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.Outcome;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.engine.verdict.WhatRan;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.TestNames;
import dev.mutastic.worker.protocol.Failure;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is asked of a new test, once its class has run with no mutant in. */
final class NewTestChecks {
    /** A lab has seen to it that a new test that makes these calls ends alike on other dates. */
    private static final Pattern DATES =
            Pattern.compile(
                    "System\\.currentTimeMillis|Calendar\\.getInstance|new (Date|GregorianCalendar)\\(\\)|Clock\\.\\w+|\\w+\\.now");

    private final Suite suite;
    private final Coverage coverage;
    private final Lane lane;
    private final Set<String> newTests;
    private final boolean someFailAnyway;

    /**
     * The constants whose contents the existing tests keep changing, as those of pools and caches.
     */
    private final Set<Integer> caches;

    private final Map<String, Optional<String>> unmutated = new HashMap<>();
    private @Nullable List<TestUnit> together;

    NewTestChecks(Suite suite, Lane lane, List<Claim> claims, boolean someFailAnyway) {
        this.suite = suite;
        this.coverage = suite.coverage();
        this.lane = lane;
        this.newTests = claims.stream().map(Claim::test).collect(Collectors.toSet());
        this.someFailAnyway = someFailAnyway;
        this.caches =
                Arrays.stream(suite.instrumenter().holderFields())
                        .filter(this::isChangedOften)
                        .boxed()
                        .collect(Collectors.toSet());
    }

    private boolean isChangedOften(int field) {
        return coverage.units().stream()
                        .filter(unit -> !newTests.contains(unit.name()) && unit.changesField(field))
                        .count()
                >= Tuning.TESTS_CHANGING_A_CACHE;
    }

    /** Empty if the claim holds. */
    Optional<String> faultOf(Claim claim, int number) {
        String test = claim.test();
        Optional<Failure> own = failures().filter(failure -> failure.test.equals(test)).findAny();
        if (own.isPresent() && own.get().kind == Failure.Kind.OUT_OF_TIME) {
            return Optional.of(NewTestChecker.STUCK);
        } else if (own.isPresent()) {
            return Optional.of("did not pass: " + firstLine(own.get()));
        }
        List<TestUnit> units = unitsOf(test, number);
        if (units.isEmpty()) {
            return Optional.of(NewTestChecker.NOT_RUN);
        }
        return unmutated
                .computeIfAbsent(test, unused -> faultUnmutated(test, units))
                .or(
                        () ->
                                catches(claim, number, units)
                                        ? Optional.empty()
                                        : Optional.of("did not catch"));
    }

    /** The test's runs that may catch the mutant. */
    private List<TestUnit> unitsOf(String test, int number) {
        List<TestUnit> reaching =
                suite.tests()
                        .inOrder(
                                coverage.coveredBy(number).entrySet().stream()
                                        .filter(reached -> reached.getValue().equals(test))
                                        .filter(
                                                reached ->
                                                        !suite.tests().isLeftOut(reached.getKey()))
                                        .flatMap(
                                                reached ->
                                                        suite
                                                                .tests()
                                                                .withId(reached.getKey())
                                                                .stream()));
        // One-time code ran for whichever test came first, and runs again for this one alone.
        return reaching.isEmpty() && coverage.needs(number) != Freshness.WARM
                ? coverage.units().stream().filter(unit -> unit.name().equals(test)).toList()
                : reaching;
    }

    private Optional<String> faultUnmutated(String test, List<TestUnit> units) {
        if (units.stream().anyMatch(unit -> unit.variesBeyond(DATES))) {
            return Optional.of("did not pass: it reads a clock or randomness, or starts threads");
        }
        if (units.stream().anyMatch(this::isNewAndLeavesState)) {
            return Optional.of("did not pass: it leaves state behind for other tests");
        }
        Optional<Failure> broken =
                failures()
                        .filter(failure -> !newTests.contains(failure.test))
                        .filter(failure -> failure.test.startsWith(TestNames.classOf(test)))
                        .findAny();
        boolean explained =
                someFailAnyway || coverage.units().stream().anyMatch(this::isNewAndLeavesState);
        if (broken.isPresent() && !explained) {
            return Optional.of("did not pass: " + broken.get().test + " fails beside it");
        }
        if (passedTogether().containsAll(units)) {
            return Optional.empty();
        }
        // Where fresh state costs a JVM, only a test that uses what others left gets it.
        boolean fresh = suite.state().loadersWork() || usesState(units);
        Outcome outcome = runApart(units, fresh);
        return outcome.passed()
                ? Optional.empty()
                : Optional.of(
                        "did not pass alone and in another time zone: "
                                + outcome.failure()
                                        .map(NewTestChecks::firstLine)
                                        .orElse("not run"));
    }

    /** New tests that neither use nor leave state are as good as alone in one trial of them all. */
    private List<TestUnit> passedTogether() {
        if (together == null) {
            List<TestUnit> units =
                    coverage.units().stream()
                            .filter(unit -> newTests.contains(unit.name()))
                            .filter(
                                    unit ->
                                            !unit.leavesState()
                                                    && !unit.variesBeyond(DATES)
                                                    && !usesState(List.of(unit)))
                            .filter(
                                    unit ->
                                            failures()
                                                    .noneMatch(
                                                            failure ->
                                                                    failure.test.equals(
                                                                            unit.name())))
                            .toList();
            together =
                    units.size() > 1 && runApart(units, suite.state().loadersWork()).passed()
                            ? units
                            : List.of();
        }
        return together;
    }

    private Outcome runApart(List<TestUnit> units, boolean fresh) {
        Trial apart =
                new Trial(0, fresh ? Freshness.LOADER : Freshness.WARM, Selection.of(units))
                        .control();
        return lane.run(setsTimeZone() ? apart : apart.with(Trial.Option.OTHER_TIME_ZONE));
    }

    /** It must do so alone, and after the tests whose state it meets. */
    private boolean catches(Claim claim, int number, List<TestUnit> units) {
        Freshness need = coverage.of(number, claim.mutant().site().owner(), false).need();
        Trial inContext =
                Covering.trial(suite.tests(), number, need, units).with(Trial.Option.ALL_FAILURES);
        TrialRunner trials = new TrialRunner(lane, "mutant " + claim.mutant().id(), new WhatRan());
        Trial alone = inContext.on(Selection.of(units));
        // One-time code asks for the whole suite, which changes nothing for a test that meets no
        // state.
        boolean meetsNone =
                !usesState(units)
                        && units.stream()
                                .noneMatch(
                                        unit ->
                                                unit.fragile()
                                                        || unit.sharesObjects()
                                                        || unit.stores()
                                                        || unit.callsOutward());
        return Stream.of(alone, meetsNone ? alone : inContext)
                .distinct()
                .allMatch(
                        trial ->
                                trials.runPatiently(trial).result().failures.stream()
                                        .anyMatch(failure -> isCatch(failure, claim)));
    }

    private static boolean isCatch(Failure failure, Claim claim) {
        return failure.test.equals(claim.test())
                && failure.mutantRan
                && failure.kind != Failure.Kind.REFUSED;
    }

    private boolean isNewAndLeavesState(TestUnit unit) {
        return newTests.contains(unit.name()) && unit.leavesStateBeyond(caches);
    }

    private boolean usesState(List<TestUnit> units) {
        return units.stream().anyMatch(suite.tests().state()::isReader);
    }

    /** The tests of a project that fixes its time zone may count on it. */
    private boolean setsTimeZone() {
        return suite.setup().jvmArguments().stream()
                .anyMatch(argument -> argument.startsWith("-Duser.timezone="));
    }

    private Stream<Failure> failures() {
        return Stream.concat(
                suite.baseline().failing().stream(), suite.baseline().flaky().stream());
    }

    private static String firstLine(Failure failure) {
        return failure.detail.lines().findFirst().orElse(failure.kind.name());
    }
}
