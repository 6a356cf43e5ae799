package dev.mutastic.core.incremental.cache;

import static dev.mutastic.core.incremental.cache.NeedsWholeSuite.unless;

import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.model.Status;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The test classes that a run after an edit needs: those that the edit can affect, those that enter
 * the method of a mutant to be decided again, and those that share state with either. Each method
 * throws {@link NeedsWholeSuite} when they will not do.
 */
final class NeededTestClasses {
    private static final double MOST_TESTS = 0.75;

    private final Parts parts;
    private final TestClassInputs survey;
    private final Map<String, String> classOfTest;
    private final Map<String, BitSet> partsOfClass = new HashMap<>();
    private final Set<String> affected;
    private final Set<String> started;

    /**
     * @param testClasses today's
     * @param suspects classes that count as affected whatever they were seen to run
     */
    NeededTestClasses(
            Parts parts,
            TestClassInputs survey,
            List<String> testClasses,
            Collection<String> suspects) {
        this.parts = parts;
        this.survey = survey;
        this.classOfTest = survey.classOfEachTest();
        unless(
                parts.hashOf(BitSet.valueOf(survey.common())) == survey.commonCode(),
                "code changed that runs once for all tests");
        affected = new HashSet<>(testClasses);
        for (TestClassInputs.TestClass each : survey.classes()) {
            BitSet used = BitSet.valueOf(each.parts());
            partsOfClass.put(each.name(), used);
            if (affected.contains(each.name()) && parts.hashWithNestedTests(used) == each.code()) {
                affected.remove(each.name());
            } else {
                affected.add(each.name());
            }
        }
        affected.addAll(suspects);
        spreadThroughState(affected);
        started = new HashSet<>(affected);
    }

    /** Whether no affected test had a say in a stored verdict, whose entry's own parts hold. */
    boolean upholds(StoredVerdict entry, Verdict verdict) {
        StoredCatch caught = entry.caught();
        return verdict.status() != Status.IGNORED
                && (caught == null
                        ? verdict.coveredBy().stream().allMatch(this::isUnaffected)
                        : isUnaffected(caught.test()));
    }

    /** Adds the classes that may reach the mutant. */
    void reopen(Mutant mutant) {
        started.addAll(entering(mutant));
    }

    /** Once every mutant has been upheld or reopened. */
    void complete() {
        spreadThroughState(started);
        int spared = leftOut().stream().mapToInt(TestClassInputs.TestClass::tests).sum();
        int all = survey.classes().stream().mapToInt(TestClassInputs.TestClass::tests).sum();
        unless(spared > 0 && all - spared <= all * MOST_TESTS, "most tests are needed");
    }

    boolean starts(String testClass) {
        return started.contains(testClass);
    }

    boolean startsAllThatMayReach(Mutant mutant) {
        return started.containsAll(entering(mutant));
    }

    boolean isUnaffected(String test) {
        String testClass = classOfTest.get(test);
        return testClass != null && !affected.contains(testClass);
    }

    List<TestClassInputs.TestClass> leftOut() {
        return survey.classes().stream().filter(each -> !starts(each.name())).toList();
    }

    /** Checks that the started classes did nothing that reaches the others. */
    void confirm(TestClassInputs today, CacheKeys grounds) {
        unless(today.commonCode() == survey.commonCode(), "more code runs once for all tests");
        Set<String> stateful = today.stateful();
        for (Set<String> group : List.of(affected, started)) {
            unless(
                    Collections.disjoint(group, stateful) || group.containsAll(stateful),
                    "tests share more state than before");
        }
        partsOfClass.forEach(
                (name, used) ->
                        unless(
                                affected.contains(name) || grounds.isClosed(used),
                                "other code fills the static fields that " + name + " uses"));
    }

    private List<String> entering(Mutant mutant) {
        BitSet methods = new BitSet();
        mutant.copies()
                .forEach(copy -> methods.set(parts.of(copy.site().owner(), copy.site().method())));
        unless(
                !methods.get(parts.whole()) && !methods.intersects(BitSet.valueOf(survey.common())),
                "any test may depend on a reopened mutant");
        return partsOfClass.entrySet().stream()
                .filter(each -> each.getValue().intersects(methods))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void spreadThroughState(Set<String> classes) {
        Set<String> stateful = survey.stateful();
        if (!Collections.disjoint(classes, stateful)) {
            classes.addAll(stateful);
        }
    }
}
