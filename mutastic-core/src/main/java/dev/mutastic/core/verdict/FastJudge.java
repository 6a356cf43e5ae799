package dev.mutastic.core.verdict;

import static java.util.function.Predicate.not;

import dev.mutastic.core.coverage.Coverage;
import dev.mutastic.core.coverage.Freshness;
import dev.mutastic.core.coverage.SharedState;
import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.trial.Outcome;
import dev.mutastic.core.trial.Selection;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.core.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides on a warm worker whatever can be decided there, and the rest in fresh state. */
final class FastJudge implements Judge {

    private final Suite suite;
    private final Coverage coverage;
    private final SharedState state;
    private final Controls controls;
    private final TestOrder order;
    private final FreshTrials fresh;
    private final Overruns overruns;

    FastJudge(Suite suite, Controls controls, TestOrder order) {
        this.suite = suite;
        this.coverage = suite.coverage();
        this.state = coverage.state();
        this.controls = controls;
        this.order = order;
        this.fresh = new FreshTrials(suite, controls, order);
        this.overruns = new Overruns(suite);
    }

    @Override
    public Optional<Failure> decide(Hearing hearing) throws FalseCatch {
        int mutant = hearing.number();
        List<TestUnit> infected = coverage.infected(mutant);
        if (infected.isEmpty()) {
            return Optional.empty();
        }
        Freshness need = coverage.needs(mutant);
        if (need == Freshness.WARM && suite.instrumenter().singleClasses(mutant).isEmpty()) {
            return fromWarm(hearing, infected);
        }
        // What the mutant puts into lasting state, any later test may notice.
        List<TestUnit> candidates =
                coverage.inOrder(
                        Stream.concat(
                                coverage.reaching(mutant).stream(),
                                coverage.using(hearing.site().owner()).stream()));
        Selection exact =
                coverage.affectedThroughState(mutant)
                        .filter(
                                units ->
                                        !fresh.isSmall()
                                                && units.size() < coverage.units().size()
                                                && units.stream().noneMatch(TestUnit::fragile))
                        .map(Selection::of)
                        .orElse(Selection.SUITE);
        Trial whole = new Trial(mutant, Collections.max(List.of(need, Freshness.LOADER)), exact);
        return fresh.decide(hearing, whole, candidates);
    }

    @Override
    public Optional<Failure> decideAgain(Hearing hearing) throws FalseCatch {
        List<TestUnit> units = Covering.units(suite, hearing.number());
        if (units.isEmpty()) {
            return Optional.empty();
        }
        Trial trial = covering(hearing);
        if (trial.freshness() != Freshness.WARM) {
            return fresh.decide(hearing, trial, List.of());
        }
        Outcome outcome = hearing.run(trial);
        return outcome.failure().isPresent()
                ? check(hearing, trial, outcome, units)
                : Optional.empty();
    }

    @Override
    public Trial covering(Hearing hearing) {
        int mutant = hearing.number();
        boolean switched = suite.instrumenter().singleClasses(mutant).isEmpty();
        Freshness least = switched ? Freshness.WARM : Freshness.LOADER;
        Freshness need = Collections.max(List.of(coverage.needs(mutant), least));
        return Covering.trial(suite, mutant, need, Covering.units(suite, mutant));
    }

    private Optional<Failure> fromWarm(Hearing hearing, List<TestUnit> infected) throws FalseCatch {
        Set<Object> tainted = new HashSet<>();
        infected.forEach(unit -> tainted.addAll(state.changedBy(unit)));
        Map<Boolean, List<TestUnit>> bySafety =
                infected.stream()
                        .filter(unit -> !suite.isLeftOut(unit.id()))
                        .collect(Collectors.partitioningBy(unit -> isSafeOnWarm(unit, tainted)));
        List<TestUnit> unsafe = bySafety.getOrDefault(false, List.of());
        List<TestUnit> light = new ArrayList<>(bySafety.getOrDefault(true, List.of()));
        List<TestUnit> heavy = takeHeavy(light);
        for (Selection selection : warmSelections(hearing, light, infected)) {
            Overruns.Tried tried =
                    overruns.run(hearing, new Trial(hearing.number(), Freshness.WARM, selection));
            Trial trial = tried.trial();
            Outcome outcome = tried.outcome();
            Optional<Failure> failure = outcome.failure();
            if (failure.isPresent()) {
                return check(hearing, trial, outcome, infected);
            }
            if (!outcome.passed() || !ranThroughout(hearing, trial, outcome.result())) {
                return inSuite(hearing, infected);
            }
            if (outcome.leftTraces()
                    && !controls.leavesTheSame(
                            hearing.lane(),
                            trial,
                            outcome)) { // Those that have just passed make poor guesses.
                Set<TestUnit> passed = Set.copyOf(selection.units(coverage));
                return inSuite(hearing, infected.stream().filter(not(passed::contains)).toList());
            }
        }
        if (!heavy.isEmpty()) {
            Trial lean =
                    new Trial(hearing.number(), Freshness.LOADER, Selection.of(heavy))
                            .with(Trial.Option.LEAN);
            Optional<Failure> failure = fresh.decide(hearing, lean, List.of());
            if (failure.isPresent()) {
                return failure;
            }
        }
        boolean unexplained =
                unsafe.stream().anyMatch(unit -> unit.fragile() && !state.isReader(unit));
        if (unexplained || hasFragileFollower(infected)) {
            return inSuite(hearing, infected);
        }
        if (infected.stream().anyMatch(unit -> state.isReader(unit) || state.isWriter(unit))) {
            List<TestUnit> history = coverage.withHistory(infected);
            return fresh.decide(
                    hearing,
                    new Trial(hearing.number(), Freshness.LOADER, Selection.of(history)),
                    unsafe);
        }
        return Optional.empty();
    }

    /**
     * A warm worker's state has another history than the suite's, and none of this mutant's doing.
     */
    private boolean isSafeOnWarm(TestUnit unit, Set<Object> tainted) {
        return !unit.fragile()
                && (!state.isReader(unit)
                        || (!fresh.isSmall() && Collections.disjoint(state.readBy(unit), tainted)));
    }

    /** Tests that need a lock run apart, so that the lock is held for them alone. */
    private List<Selection> warmSelections(
            Hearing hearing, List<TestUnit> safe, List<TestUnit> infected) {
        Map<Boolean, List<TestUnit>> byLock =
                order.sort(hearing.site(), safe).stream()
                        .collect(
                                Collectors.groupingBy(
                                        unit -> state.resources(unit).isEmpty(),
                                        LinkedHashMap::new,
                                        Collectors.toList()));
        List<Selection> selections = new ArrayList<>();
        byLock.values().forEach(units -> selections.add(Selection.likeliestFirst(units)));
        List<TestUnit> followers = followers(infected).filter(unit -> !unit.fragile()).toList();
        if (!safe.containsAll(followers)) {
            selections.add(Selection.of(followers));
        }
        return selections;
    }

    /**
     * The tests that may find, in objects that outlive a test, what the mutant did in an earlier
     * one.
     */
    private Stream<TestUnit> followers(List<TestUnit> infected) {
        return infected.stream().filter(coverage::sharesObjects).findFirst().stream()
                .flatMap(
                        first ->
                                coverage.units().stream()
                                        .skip(first.index())
                                        .filter(coverage::sharesObjects));
    }

    private boolean hasFragileFollower(List<TestUnit> infected) {
        return followers(infected).anyMatch(TestUnit::fragile);
    }

    /** A miss counts only if the mutated code ran wherever it did in the cold run. */
    private boolean ranThroughout(Hearing hearing, Trial trial, Result result) {
        Set<TestUnit> chosen = new HashSet<>(trial.selection().units(coverage));
        Set<TestUnit> reached = new HashSet<>();
        result.reached.forEach(id -> reached.addAll(coverage.unitsOf(id)));
        return coverage.boundToReach(hearing.number()).stream()
                        .filter(chosen::contains)
                        .allMatch(reached::contains)
                && (result.mutantRan
                        || hearing.ran()
                        || chosen.stream().allMatch(TestUnit::varies));
    }

    private Optional<Failure> check(
            Hearing hearing, Trial trial, Outcome outcome, List<TestUnit> infected)
            throws FalseCatch {
        Failure failure = outcome.failure().orElseThrow();
        Trial alone = trial.on(controls.culprit(trial, failure));
        List<TestUnit> culprit = alone.selection().units(coverage);
        if (outcome.leftTraces() && fresh.isSmall()) {
            return inSuite(hearing, culprit);
        }
        if (!controls.holdsWarm(hearing.lane(), trial, failure)) {
            return inSuite(hearing, infected);
        }
        // Whatever the failure may have owed to other tests, or to other mutants, is gone by now.
        boolean sharesObjects = culprit.stream().anyMatch(coverage::sharesObjects);
        if (sharesObjects || (outcome.leftTraces() && outcome.result().started.size() > 1)) {
            return hearing.run(alone).failure().isPresent()
                    ? outcome.failure()
                    : inSuite(hearing, List.of());
        }
        return outcome.failure();
    }

    private Optional<Failure> inSuite(Hearing hearing, List<TestUnit> candidates)
            throws FalseCatch {
        return fresh.decide(
                hearing,
                new Trial(hearing.number(), Freshness.LOADER, Selection.SUITE),
                candidates);
    }

    /** Takes out the tests that are better run lean. */
    private List<TestUnit> takeHeavy(List<TestUnit> units) {
        List<TestUnit> heavy =
                units.stream()
                        .filter(
                                unit ->
                                        unit.isHeavy()
                                                && !state.isReader(unit)
                                                && !coverage.sharesObjects(unit))
                        .toList();
        if (!suite.loadersWork() || !FreshTrials.spendsLongInGuards(heavy)) {
            return List.of();
        }
        units.removeAll(heavy);
        return heavy;
    }
}
