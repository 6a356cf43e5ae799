package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.coverage.ClassRun;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.UnmutatedRun;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EngineSummary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/**
 * What each test class rested on when it last ran, by which a later run can leave it out. Sets of
 * parts are the bytes of bit sets.
 *
 * @param ambient a hash of what any test may read
 * @param unowned the hashes of the inputs of no test that ran
 * @param common the parts that all tests rest on
 * @param commonCode their hash
 * @param behindStatics for each class, what ran as its static fields got their contents
 */
record TestClassInputs(
        long ambient,
        Map<String, Long> unowned,
        byte[] common,
        long commonCode,
        Map<String, byte[]> behindStatics,
        List<TestClass> classes) {

    /** A {@link ClassRun}, with the parts that it rested on and their hash. */
    record TestClass(
            String name,
            int tests,
            List<String> testNames,
            Set<String> inherited,
            Set<String> changed,
            byte[] parts,
            long code) {

        TestClass with(byte[] others) {
            return new TestClass(name, tests, testNames, inherited, changed, others, code);
        }
    }

    /**
     * Empty unless the classes can be run apart.
     *
     * @param leftOut those that this run did not start
     */
    static Optional<TestClassInputs> of(
            StoredVerdicts known, CacheKeys grounds, List<TestClass> leftOut) {
        Parts parts = known.parts();
        List<TestClass> classes = new ArrayList<>(leftOut);
        for (Suite suite : grounds.suites()) {
            List<ClassRun> runs = suite.coverage().byClass().orElse(null);
            if (runs == null || !isOrderly(suite)) {
                return Optional.empty();
            }
            for (ClassRun run : runs) {
                if (!suite.setup().testClasses().contains(run.name())) {
                    return Optional.empty();
                }
                BitSet used = grounds.partsOf(suite, run.units());
                classes.add(
                        new TestClass(
                                run.name(),
                                run.tests(),
                                run.testNames(),
                                run.inherited(),
                                run.changed(),
                                used.toByteArray(),
                                parts.hashWithNestedTests(used)));
            }
        }
        Map<String, byte[]> fillers = new HashMap<>();
        grounds.fillers().forEach((owner, methods) -> fillers.put(owner, methods.toByteArray()));
        BitSet common = grounds.common();
        return Optional.of(
                        new TestClassInputs(
                                parts.hashOfAmbient(),
                                grounds.unowned(),
                                common.toByteArray(),
                                parts.hashOf(common),
                                fillers,
                                classes))
                .filter(TestClassInputs::namesEachOnce);
    }

    /** Whether no test failed with no mutant in, even once. */
    static boolean isClean(EngineSummary summary) {
        return summary.failing().isEmpty()
                && summary.flaky().isEmpty()
                && summary.flakyEvidence().isEmpty();
    }

    /** In today's numbering. A part that is gone is dropped, so that its set's hash differs. */
    TestClassInputs today(IntUnaryOperator numbers) {
        Map<String, byte[]> fillers = new HashMap<>();
        behindStatics.forEach((owner, methods) -> fillers.put(owner, renumber(methods, numbers)));
        return new TestClassInputs(
                ambient,
                unowned,
                renumber(common, numbers),
                commonCode,
                fillers,
                classes.stream().map(each -> each.with(renumber(each.parts, numbers))).toList());
    }

    /** The classes that read what a test changes, or change what a test reads. */
    Set<String> stateful() {
        Set<String> inherited = new HashSet<>();
        Set<String> changed = new HashSet<>();
        for (TestClass each : classes) {
            inherited.addAll(each.inherited);
            changed.addAll(each.changed);
        }
        return classes.stream()
                .filter(
                        each ->
                                !Collections.disjoint(each.inherited, changed)
                                        || !Collections.disjoint(each.changed, inherited))
                .map(TestClass::name)
                .collect(Collectors.toSet());
    }

    /** By the name of a test, or of the class itself. */
    Map<String, String> classOfEachTest() {
        Map<String, String> owners = new HashMap<>();
        for (TestClass each : classes) {
            owners.put(each.name, each.name);
            each.testNames.forEach(test -> owners.put(test, each.name));
        }
        return owners;
    }

    private boolean namesEachOnce() {
        Set<String> classNames = new HashSet<>();
        Set<String> testNames = new HashSet<>();
        return classes.stream()
                .allMatch(
                        each ->
                                classNames.add(each.name)
                                        && each.testNames.stream().allMatch(testNames::add));
    }

    private static boolean isOrderly(Suite suite) {
        UnmutatedRun baseline = suite.baseline();
        List<TestUnit> units = suite.coverage().units();
        return baseline.serial()
                && baseline.failing().isEmpty()
                && baseline.flaky().isEmpty()
                && baseline.threads().isEmpty()
                && suite.instrumenter().silentMethods().isEmpty()
                && units.stream().noneMatch(TestUnit::fragile)
                && units.stream().noneMatch(TestUnit::sharesObjects);
    }

    private static byte[] renumber(byte[] parts, IntUnaryOperator numbers) {
        BitSet today = new BitSet();
        BitSet.valueOf(parts).stream().map(numbers).filter(part -> part >= 0).forEach(today::set);
        return today.toByteArray();
    }
}
