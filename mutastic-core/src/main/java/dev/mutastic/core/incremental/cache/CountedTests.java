package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.MutantCoverage;
import dev.mutastic.core.engine.coverage.SharedState;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.incremental.cache.StoredVerdict.Scope;
import dev.mutastic.core.mutants.Mutant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tests on which a verdict rests: those that a run would choose for the mutant from today's
 * coverage. While they and all that they run stay the same, that run would repeat the stored one.
 *
 * @param bySuite for each suite, in Surefire's order
 * @param setters those among them that count only for what they leave in a library
 */
record CountedTests(Scope scope, List<List<TestUnit>> bySuite, Set<TestUnit> setters) {
    static CountedTests all(List<Suite> suites) {
        return new CountedTests(
                Scope.EVERY_TEST,
                suites.stream().map(suite -> suite.tests().all()).toList(),
                Set.of());
    }

    static CountedTests of(
            List<Suite> suites, Mutant mutant, int number, EarlierVerdicts.@Nullable Catch caught) {
        return of(suites, mutant, number, caught, false);
    }

    /**
     * @param differsElsewhere whether the mutant differs in a test that these suites leave out
     */
    static CountedTests of(
            List<Suite> suites,
            Mutant mutant,
            int number,
            EarlierVerdicts.@Nullable Catch caught,
            boolean differsElsewhere) {
        if (mutant.annotation() != null || (caught != null && caught.failure().id.isEmpty())) {
            return all(suites);
        }
        Scope scope = Scope.OWN_TESTS;
        Set<TestUnit> setters = new HashSet<>();
        List<List<TestUnit>> bySuite = new ArrayList<>();
        for (Suite suite : suites) {
            boolean warm = suite.coverage().needs(number) == Freshness.WARM;
            List<TestUnit> units = new ArrayList<>();
            if (caught != null && caught.suite() == suite) {
                units.addAll(suite.tests().withId(caught.failure().id));
            }
            if (caught == null || !warm) {
                MutantCoverage seen = suite.coverage().of(number, mutant.site().owner(), false);
                if (caught == null) {
                    units.addAll(toPass(seen, differsElsewhere));
                }
                if (caught == null && units.stream().anyMatch(TestUnit::stores)) {
                    scope = Scope.THROUGH_LIBRARIES;
                    units.addAll(suite.tests().libraries().callers());
                }
                // An initialiser runs whichever test comes first. A cache holds what the first
                // caller put there, so other tests have a say in a catch too.
                boolean inCache = seen.initialiserWork().isEmpty();
                if (!warm && (caught == null || inCache)) {
                    List<TestUnit> affected = seen.affectedThroughState().orElse(null);
                    if (affected == null) {
                        return all(suites);
                    }
                    List<TestUnit> seeing =
                            suite.tests().withFollowers(affected, SharedState.Links.ALL);
                    units.addAll(seeing);
                    if (suite.coverage().mayLeaveInLibraries(number, seeing)) {
                        scope = Scope.THROUGH_LIBRARIES;
                    } else if (inCache && scope == Scope.OWN_TESTS) {
                        scope = Scope.THROUGH_STATE;
                    }
                }
            }
            if (units.stream().anyMatch(unit -> unit.fragile() || unit.sharesObjects())) {
                return all(suites);
            }
            List<TestUnit> counted =
                    suite.tests().withHistory(suite.tests().inOrder(units.stream()));
            suite.tests().libraries().settersBefore(counted).stream()
                    .filter(
                            unit ->
                                    !units.contains(unit)
                                            && !suite.tests().state().isInvolved(unit))
                    .forEach(setters::add);
            bySuite.add(counted);
        }
        return new CountedTests(scope, bySuite, setters);
    }

    /** Whether they happen to be all the tests of these suites. */
    boolean fill(List<Suite> suites) {
        return scope != Scope.EVERY_TEST && bySuite.equals(all(suites).bySuite);
    }

    /**
     * A test in which the mutant computes nothing else is not run on it. If that is every test, all
     * count, since deciding again costs nothing. Chance decides whether one that varies differs.
     */
    private static List<TestUnit> toPass(MutantCoverage seen, boolean differsElsewhere) {
        boolean nowhere = seen.infected().isEmpty() && !differsElsewhere;
        return Stream.of(
                        seen.infected().stream(),
                        seen.reaching().stream().filter(unit -> nowhere || unit.varies()),
                        seen.plain().tests().stream())
                .flatMap(each -> each)
                .toList();
    }
}
