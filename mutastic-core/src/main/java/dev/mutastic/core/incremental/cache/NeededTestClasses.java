package dev.mutastic.core.incremental.cache;

import static dev.mutastic.core.incremental.cache.NeedsWholeSuite.unless;

import dev.mutastic.core.incremental.impact.AffectedTests;
import dev.mutastic.core.incremental.impact.Impact;
import dev.mutastic.core.incremental.impact.Parts;
import dev.mutastic.core.incremental.impact.RecordedTests;
import dev.mutastic.core.incremental.impact.RecordedTests.TestClass;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.project.Tuning;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The test classes that a run after an edit needs: those that the edit can affect, those that a
 * mutant to be decided again calls for, those that share state with either, and those that set up
 * the JVM. Each method throws {@link NeedsWholeSuite} when they will not do.
 */
final class NeededTestClasses {

    private final Parts parts;
    private final RecordedTests recorded;
    private final Map<String, String> classOfTest = new HashMap<>();
    private final Map<String, BitSet> partsOfClass = new HashMap<>();
    private final Set<String> candidates;
    private final Set<String> affected;
    private final Set<String> started;

    /** Those in which no test runs. */
    private final Set<String> idle = new HashSet<>();

    NeededTestClasses(Parts parts, Impact impact, TestSetup setup) {
        AffectedTests chosen = impact.on(setup);
        if (chosen.basis() == AffectedTests.Basis.ALL) {
            throw new NeedsWholeSuite(String.join("", Set.copyOf(chosen.reasons().values())));
        }
        this.parts = parts;
        this.recorded = impact.recorded();
        // Every stored verdict depends on these, even on an annotation of one test class.
        unless(
                recorded.discoverable().equals(parts.discoverable()),
                "something changed that any test may read");
        affected = new HashSet<>(chosen.classes());
        candidates = Set.copyOf(setup.testClasses());
        for (TestClass each : recorded.classes()) {
            partsOfClass.put(each.name(), BitSet.valueOf(each.parts()));
            classOfTest.put(each.name(), each.name());
            each.testNames().forEach(test -> classOfTest.put(test, each.name()));
            // A class that is gone no longer reaches mutants. One that ran no test costs nothing to
            // start.
            if (!candidates.contains(each.name()) || each.testNames().isEmpty()) {
                affected.add(each.name());
            }
            if (each.testNames().isEmpty()) {
                idle.add(each.name());
            }
        }
        spreadThroughState(affected);
        started = new HashSet<>(affected);
        started.addAll(settingUp(recorded));
    }

    RecordedTests recorded() {
        return recorded;
    }

    /** Whether no affected class has a say in the entry's verdict. */
    boolean isUnaffected(StoredVerdict entry, Mutant mutant) {
        StoredCatch caught = entry.caught();
        if (entry.scope().isWide()) {
            return idle.containsAll(affected);
        }
        return caught != null && entry.scope() == StoredVerdict.Scope.OWN_TESTS
                ? isUnaffected(caught.test())
                : Collections.disjoint(entering(mutant), affected);
    }

    /** False if no class is known to have the test. */
    boolean startClassOf(String test) {
        String testClass = classOfTest.get(test);
        if (testClass != null) {
            started.add(testClass);
        }
        return testClass != null;
    }

    /** Adds the classes that may reach the mutant. */
    void reopen(Mutant mutant) {
        started.addAll(entering(mutant));
    }

    /** Once every mutant has been found unaffected, or reopened. */
    void complete() {
        if (Collections.disjoint(started, candidates)) {
            // The engine takes a test to learn that nothing reaches a mutant.
            recorded.classes().stream()
                    .filter(each -> candidates.contains(each.name()))
                    .min(Comparator.comparingInt(TestClass::tests).thenComparing(TestClass::name))
                    .ifPresent(smallest -> started.add(smallest.name()));
        }
        spreadThroughState(started);
        int spared = leftOut().stream().mapToInt(TestClass::tests).sum();
        int all = recorded.classes().stream().mapToInt(TestClass::tests).sum();
        unless(
                spared > 0 && all - spared <= all * Tuning.MOST_TESTS_IN_PARTIAL_RUN,
                "most tests are needed");
    }

    boolean starts(String testClass) {
        return started.contains(testClass);
    }

    boolean startsAllThatMayReach(Mutant mutant) {
        return started.containsAll(entering(mutant));
    }

    boolean affects(String testClass) {
        return affected.contains(testClass);
    }

    boolean isLeftOut(String test) {
        String testClass = classOfTest.get(test);
        return testClass != null && !starts(testClass);
    }

    boolean isUnaffected(String test) {
        String testClass = classOfTest.get(test);
        return testClass != null && !affected.contains(testClass);
    }

    List<TestClass> leftOut() {
        return recorded.classes().stream().filter(each -> !starts(each.name())).toList();
    }

    /** Checks, after they have run, that the started classes cannot affect those left out. */
    void confirm(RecordedTests today, CacheKeys keys) {
        unless(
                parts.hashOf(BitSet.valueOf(today.common()))
                        == parts.hashOf(BitSet.valueOf(recorded.common())),
                "more code runs once for all tests");
        unless(
                settingUp(recorded).equals(settingUp(today)),
                "other classes set up the JVM than before");
        Set<String> stateful = today.stateful();
        for (Set<String> group : List.of(affected, started)) {
            unless(
                    Collections.disjoint(group, stateful) || group.containsAll(stateful),
                    "tests share more state than before");
        }
        partsOfClass.forEach(
                (name, used) ->
                        unless(
                                affected.contains(name) || keys.isClosed(used),
                                "other code fills the static fields that " + name + " uses"));
        for (TestClass each : today.classes()) {
            if (affects(each.name())) {
                partsOfClass
                        .computeIfAbsent(each.name(), unused -> new BitSet())
                        .or(BitSet.valueOf(each.parts()));
            }
            if (!each.testNames().isEmpty()) {
                idle.remove(each.name());
            }
        }
    }

    private static Set<String> settingUp(RecordedTests tests) {
        return tests.classes().stream()
                .filter(each -> each.is(RecordedTests.Trait.SETS_UP_JVM))
                .map(TestClass::name)
                .collect(Collectors.toSet());
    }

    private List<String> entering(Mutant mutant) {
        BitSet methods = new BitSet();
        mutant.copies()
                .forEach(copy -> methods.set(parts.of(copy.site().owner(), copy.site().method())));
        unless(!methods.get(parts.allCode()), "any test may depend on a reopened mutant");
        return partsOfClass.entrySet().stream()
                .filter(each -> each.getValue().intersects(methods))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void spreadThroughState(Set<String> classes) {
        Set<String> stateful = recorded.stateful();
        if (!Collections.disjoint(classes, stateful)) {
            classes.addAll(stateful);
        }
    }
}
