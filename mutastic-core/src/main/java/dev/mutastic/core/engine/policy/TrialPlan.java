package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.MutantCoverage;
import dev.mutastic.core.engine.coverage.SharedState;
import dev.mutastic.core.engine.coverage.SharedState.Links;
import dev.mutastic.core.engine.coverage.StateKey;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.trial.Selection;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.core.project.Tuning;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The trials that a mutant must pass to be missed, if none of them shows anything unexpected. */
final class TrialPlan {
    /**
     * @param guesses tests that may go first, if the trial is in fresh state and long
     * @param ownTests if any, a small part of its tests that may stand in for all
     */
    record Stage(Trial trial, Reason reason, List<TestUnit> guesses, List<TestUnit> ownTests) {
        Stage(Trial trial, Reason reason, List<TestUnit> guesses) {
            this(trial, reason, guesses, List.of());
        }
    }

    private final MutantFacts mutant;
    private final MutantCoverage coverage;
    private final TestUnits tests;
    private final SharedState state;
    private final boolean withFollowers;
    private final List<Stage> stages = new ArrayList<>();

    private TrialPlan(MutantFacts mutant, boolean withFollowers) {
        this.withFollowers = withFollowers;
        this.mutant = mutant;
        this.coverage = mutant.coverage();
        this.tests = mutant.tests();
        this.state = tests.state();
    }

    /** {@code withFollowers} is true once the mutant may have left something in a bean. */
    static List<Stage> of(MutantFacts mutant, boolean withFollowers) {
        TrialPlan plan = new TrialPlan(mutant, withFollowers);
        if (mutant.coverage().annotation()) {
            plan.forAnnotation();
        } else if (mutant.coverage().infected().isEmpty()) {
            return List.of();
        } else if (mutant.coverage().need() == Freshness.WARM) {
            plan.fromWarm();
        } else {
            plan.inFreshState();
        }
        return plan.stages;
    }

    private void forAnnotation() {
        List<TestUnit> independent =
                mutant.likeliest().stream()
                        .filter(unit -> !state.isReader(unit) && !unit.sharesObjects())
                        .toList();
        stages.add(new Stage(Covering.trial(mutant), Reason.ANNOTATION, independent));
    }

    /** What the mutant puts into lasting state, any later test may notice. */
    private void inFreshState() {
        stages.add(forOneTimeCode(mutant, coverage.affectedThroughState()));
    }

    /** {@code affected} is empty if any test may be. */
    static Stage forOneTimeCode(MutantFacts mutant, Optional<List<TestUnit>> affected) {
        TestUnits tests = mutant.tests();
        Selection selection =
                affected.map(units -> tests.withFollowers(units, Links.ALL))
                        .filter(units -> units.size() < tests.all().size())
                        .filter(units -> units.stream().noneMatch(TestUnit::fragile))
                        .map(Selection::of)
                        .orElse(Selection.SUITE);
        List<TestUnit> all = selection.units(tests);
        return new Stage(
                new Trial(mutant.number(), mutant.coverage().need(), selection),
                Reason.ONE_TIME_CODE,
                mutant.likeliest().stream().filter(Set.copyOf(all)::contains).toList(),
                affected.map(
                                units ->
                                        ifFarShorter(
                                                mutant,
                                                tests.withFollowers(units, Links.WITHOUT_HOLDERS),
                                                all))
                        .orElse(List.of()));
    }

    private static List<TestUnit> ifFarShorter(
            MutantFacts mutant, List<TestUnit> own, List<TestUnit> all) {
        return mutant.loadersWork()
                        && nanos(all) > Tuning.SLOW_TESTS_NANOS
                        && nanos(own) * Tuning.GUESS_SHARE < nanos(all)
                        && own.stream()
                                .noneMatch(
                                        unit ->
                                                unit.fragile()
                                                        || unit.stores()
                                                        || unit.sharesObjects())
                ? own
                : List.of();
    }

    private void fromWarm() {
        List<TestUnit> infected = coverage.infected();
        boolean involved = infected.stream().anyMatch(state::isInvolved);
        List<TestUnit> linked = involved ? tests.withHistory(infected) : List.of();
        List<TestUnit> own =
                involved
                        ? ifFarShorter(
                                mutant, tests.withHistory(infected, Links.WITHOUT_HOLDERS), linked)
                        : List.of();
        Set<StateKey> altered = new HashSet<>();
        infected.forEach(unit -> altered.addAll(state.changedBy(unit)));
        altered.removeIf(key -> !own.isEmpty() && state.isHolder(key));
        // A warm worker's state has another history than the suite's, and none of this mutant's
        // doing.
        List<TestUnit> warm = new ArrayList<>();
        List<TestUnit> notWarm = new ArrayList<>();
        for (TestUnit unit : mutant.likeliest()) {
            boolean safe =
                    !unit.fragile()
                            && !unit.stores()
                            && Collections.disjoint(state.readBy(unit), altered);
            (safe ? warm : notWarm).add(unit);
        }
        List<TestUnit> heavy = heavyAmong(warm);
        warm.removeAll(heavy);
        // Tests that need a lock, or a look at the libraries, run apart, so that they alone pay.
        warm.stream()
                .collect(
                        Collectors.groupingBy(
                                unit -> state.resources(unit).isEmpty() && !unit.changesLibrary(),
                                LinkedHashMap::new,
                                Collectors.toList()))
                .values()
                .forEach(units -> addWarm(Selection.likeliestFirst(units), !own.isEmpty()));
        // These may find, in objects that outlive a test, what the mutant did earlier. One that
        // comes before all of the mutant's tests cannot, and is not worth a new JVM.
        boolean unseen =
                Stream.concat(notWarm.stream(), heavy.stream()).anyMatch(TestUnit::sharesObjects)
                        || infected.stream().anyMatch(TestUnit::sharesUnseenState);
        List<TestUnit> followers =
                tests.inOrder(
                        infected.stream()
                                .filter(unit -> unit.sharesObjects() && (withFollowers || unseen))
                                .map(TestUnit::sharers)
                                .distinct()
                                .flatMap(List::stream)
                                .filter(
                                        unit ->
                                                !unit.stores()
                                                        || unit.index()
                                                                >= infected.get(0).index()));
        List<TestUnit> soundFollowers = followers.stream().filter(unit -> !unit.fragile()).toList();
        boolean stores =
                Stream.concat(infected.stream(), followers.stream()).anyMatch(TestUnit::stores);
        if (soundFollowers.size() > 1 && !stores) {
            addWarm(Selection.of(soundFollowers), false);
        }
        if (!heavy.isEmpty()) {
            Trial trial = onNewClasses(Selection.of(heavy)).with(Trial.Option.ONLY_THIS_MUTANT);
            stages.add(new Stage(trial, Reason.HEAVY_TESTS, List.of()));
        }
        if (stores) {
            forStoringTests(followers);
        } else if (followers.size() > soundFollowers.size()
                || notWarm.stream().anyMatch(unit -> unit.fragile() && !state.isReader(unit))) {
            stages.add(
                    new Stage(
                            onNewClasses(Selection.SUITE),
                            Reason.FRAGILE_TEST,
                            mutant.likeliest()));
        } else if (involved) {
            stages.add(
                    new Stage(
                            onNewClasses(Selection.of(linked)), Reason.SHARED_STATE, notWarm, own));
        }
    }

    /** The selections are the same for most mutants, so one control serves for all of them. */
    private void forStoringTests(List<TestUnit> followers) {
        List<TestUnit> infected = coverage.infected();
        boolean sharesMore =
                infected.stream()
                        .anyMatch(
                                unit ->
                                        (unit.fragile() && !unit.stores())
                                                || state.isInvolved(unit));
        List<TestUnit> storing =
                tests.withHistory(
                        tests.inOrder(
                                Stream.concat(
                                        tests.libraries().storing().stream(),
                                        sharesMore ? infected.stream() : Stream.empty())));
        List<TestUnit> readers =
                tests.withHistory(
                        tests.inOrder(
                                Stream.of(storing, followers, tests.libraries().callers())
                                        .flatMap(List::stream)));
        if (nanos(readers) - nanos(storing) > Tuning.SLOW_TESTS_NANOS
                && !Collections.disjoint(storing, infected)) {
            addInNewJvm(storing, Reason.STORING_TESTS);
            addInNewJvm(readers, Reason.LIBRARY_READERS);
        } else {
            addInNewJvm(readers, Reason.STORING_TESTS);
        }
    }

    private void addInNewJvm(List<TestUnit> units, Reason reason) {
        // Most of the suite costs nearly as much, and may leave a doubt.
        boolean whole =
                nanos(units) * 2 > nanos(tests.all())
                        || units.stream().anyMatch(unit -> unit.fragile() && !unit.stores());
        Trial trial =
                new Trial(
                        mutant.number(),
                        Freshness.JVM,
                        whole ? Selection.SUITE : Selection.of(units));
        stages.add(new Stage(trial, reason, List.of()));
    }

    private static long nanos(List<TestUnit> units) {
        return units.stream().mapToLong(unit -> Tuning.LAUNCH_NANOS + unit.nanos()).sum();
    }

    private List<TestUnit> heavyAmong(List<TestUnit> units) {
        List<TestUnit> heavy =
                tests.inOrder(
                        units.stream()
                                .filter(
                                        unit ->
                                                unit.isHeavy()
                                                        && !state.isReader(unit)
                                                        && !unit.sharesObjects()));
        return mutant.loadersWork() && spendsLongInGuards(heavy) ? heavy : List.of();
    }

    /** Whether these tests would lose more to the other mutants' guards than new classes cost. */
    static boolean spendsLongInGuards(List<TestUnit> units) {
        return units.stream().filter(TestUnit::isHeavy).mapToLong(TestUnit::warmNanos).sum()
                >= Tuning.HEAVY_TESTS_NANOS;
    }

    private void addWarm(Selection selection, boolean onUsedHolders) {
        Trial trial =
                new Trial(
                        mutant.number(),
                        Freshness.WARM,
                        selection,
                        onUsedHolders ? Set.of(Trial.Option.USED_HOLDERS) : Set.of());
        stages.add(new Stage(trial, Reason.WARM_TESTS, List.of()));
    }

    private Trial onNewClasses(Selection selection) {
        return new Trial(mutant.number(), Freshness.LOADER, selection);
    }
}
