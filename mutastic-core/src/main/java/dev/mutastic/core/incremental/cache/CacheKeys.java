package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.coverage.Coverage;
import dev.mutastic.core.engine.coverage.EnteredCode;
import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.WhatRan;
import dev.mutastic.core.incremental.impact.Hashes;
import dev.mutastic.core.incremental.impact.Input;
import dev.mutastic.core.incremental.impact.Parts;
import dev.mutastic.core.incremental.impact.ProjectPart.Declarations;
import dev.mutastic.core.incremental.impact.RecordedTests;
import dev.mutastic.core.incremental.impact.RecordedTests.TestClass;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.events.TestNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** Works out, from today's coverage pass, what a decision depends on. Thread-safe. */
final class CacheKeys {
    private final Parts parts;
    private final List<Suite> suites;
    private final List<Map<String, BitSet>> behindStatics;
    private final Map<String, BitSet> fillers = new HashMap<>();
    private final BitSet commonParts;
    private final long common;
    private final BitSet outsideTests = new BitSet();
    private final Map<TestUnit, Long> byUnit = new ConcurrentHashMap<>();

    /**
     * @param earlier the record of the last run, if this one leaves some test classes out
     */
    CacheKeys(Parts parts, List<Suite> suites, @Nullable RecordedTests earlier) {
        this.parts = parts;
        this.suites = suites;
        this.behindStatics = List.of(fillers);
        BitSet behindAll = new BitSet();
        if (earlier != null) {
            behindAll.or(BitSet.valueOf(earlier.common()));
            earlier.behindStatics()
                    .forEach((owner, methods) -> fill(owner, BitSet.valueOf(methods)));
            // A test that started a process or the like always runs again, and may no longer do so.
            fillers.values()
                    .forEach(
                            used ->
                                    used.andNot(
                                            parts.inputsAmong(
                                                    used, input -> !input.isCheckable())));
            outsideTests.or(BitSet.valueOf(earlier.outsideTests()));
        }
        for (Suite suite : suites) {
            EnteredCode entered = suite.baseline().entered();
            entered.behindStatics().forEach(this::fill);
            behindAll.or(entered.behindAll());
            outsideTests.or(parts.inputsAmong(entered.unowned(), input -> true));
            suite.coverage()
                    .ranOutsideTests()
                    .forEach(method -> add(method.owner(), method.node(), outsideTests));
            suite.instrumenter().silentMethods().forEach(outsideTests::set);
            entered.oneTime().forEach(method -> add(method.owner(), method.node(), behindAll));
        }
        commonParts = parts.closure(behindAll, behindStatics);
        common = Hashes.then(parts.discoverable().hash(), parts.hashOf(commonParts));
    }

    List<Suite> suites() {
        return suites;
    }

    /**
     * What each test class of the module's own depends on.
     *
     * @param leftOut those that this run did not start
     * @param separable false if the run as a whole forbids running its classes apart
     */
    RecordedTests record(List<TestClass> leftOut, boolean separable) {
        List<TestClass> classes = new ArrayList<>(leftOut);
        for (Suite suite : suites) {
            if (!suite.setup().isLent()) {
                classes.addAll(TestClassRecords.of(suite, units -> partsOf(suite, units)));
            }
        }
        Map<String, byte[]> packed = new HashMap<>();
        fillers.forEach((owner, methods) -> packed.put(owner, methods.toByteArray()));
        return new RecordedTests(
                parts.discoverable(),
                parts.closure(outsideTests, List.of()).toByteArray(),
                commonParts.toByteArray(),
                packed,
                classes,
                separable
                        && suites.stream().allMatch(TestClassRecords::areSeparable)
                        && TestClassRecords.haveUsableNames(classes));
    }

    /** All that the suites depend on with no mutant in. */
    BitSet partsOfAll() {
        BitSet all = (BitSet) commonParts.clone();
        all.or(outsideTests);
        suites.forEach(suite -> all.or(partsOf(suite, suite.coverage().units())));
        return all;
    }

    /** All that these units depend on with no mutant in. */
    BitSet partsOf(Suite suite, List<TestUnit> units) {
        BitSet ran = new BitSet();
        for (TestUnit unit : units) {
            ran.or(suite.baseline().entered().by(unit));
            int testClass = parts.numberOf(new Declarations(TestNames.classOf(unit.name())));
            // A dependency that keeps objects between tests may have found any class by itself.
            ran.set(testClass < 0 || unit.sharesObjects() ? parts.allCode() : testClass);
        }
        return parts.closure(ran, behindStatics);
    }

    /** Whether these parts depend on no others today. Absent inputs hash to 0, so do not count. */
    boolean isClosed(BitSet some) {
        BitSet more = parts.closure(some, behindStatics);
        more.andNot(some);
        return parts.hashOf(more) == 0;
    }

    StoredVerdict entryOf(EarlierVerdicts.Decision decision, List<Path> roots) {
        Mutant mutant = decision.mutant();
        EarlierVerdicts.Catch caught = decision.caught();
        WhatRan whatRan = decision.whatRan();
        BitSet ran = whatRan.used(parts);
        mutant.copies().forEach(copy -> add(copy.site().owner(), copy.site().method(), ran));
        if (whatRan.lostInputs()) {
            ran.set(parts.numberOf(Input.UNKNOWN));
        }
        if (whatRan.isIncomplete()) {
            ran.set(parts.allCode());
        }
        List<Map<String, BitSet>> behind = new ArrayList<>(behindStatics);
        for (Suite suite : suites) {
            behind.add(suite.leftovers().byClass());
            suite.instrumenter().silentMethods().forEach(ran::set);
        }
        BitSet all = parts.closure(ran, behind);
        boolean everyTest = everyTestCounts(decision);
        return new StoredVerdict(
                mutant.fingerprint(),
                StoredVerdict.siteOf(mutant),
                caught == null ? null : StoredCatch.of(caught, roots),
                everyTest,
                hashOfTests(decision.number(), caught, everyTest),
                all.toByteArray());
    }

    /** Whether an entry whose own parts have not changed also has the same tests today. */
    boolean stillHolds(StoredVerdict entry, int mutant, EarlierVerdicts.@Nullable Catch caught) {
        BitSet own = BitSet.valueOf(entry.parts());
        return (entry.everyTest() || !everyTestCounts(mutant, caught))
                && entry.tests() == hashOfTests(mutant, caught, entry.everyTest())
                // A new test may fill a static field that is only read with the mutant in.
                && isClosed(own);
    }

    boolean everyTestCounts(EarlierVerdicts.Decision decision) {
        return decision.whatRan().isWide()
                || decision.mutant().annotation() != null
                || everyTestCounts(decision.number(), decision.caught());
    }

    /** Whether state may carry an effect between the mutant and any test at all. */
    boolean everyTestCounts(int mutant, EarlierVerdicts.@Nullable Catch caught) {
        if (caught != null && caught.failure().id.isEmpty()) {
            return true;
        }
        for (Suite suite : suites) {
            Coverage coverage = suite.coverage();
            if (coverage.needs(mutant) != Freshness.WARM
                    || direct(suite, mutant, caught).stream()
                            .anyMatch(unit -> unit.fragile() || unit.sharesObjects())) {
                return true;
            }
        }
        return false;
    }

    private long hashOfTests(
            int mutant, EarlierVerdicts.@Nullable Catch caught, boolean everyTest) {
        long sum = common;
        for (Suite suite : suites) {
            Coverage coverage = suite.coverage();
            List<TestUnit> units =
                    everyTest
                            ? coverage.units()
                            : coverage.testUnits().withHistory(direct(suite, mutant, caught));
            // Only where state passes between tests does their order matter.
            long inOrder = 0;
            for (TestUnit unit : units) {
                long hash = byUnit.computeIfAbsent(unit, unused -> hashOf(suite, unit));
                sum += suite.tests().isLeftOut(unit.id()) ? ~hash : hash;
                if (everyTest || coverage.testUnits().state().isInvolved(unit)) {
                    inOrder = Hashes.then(inOrder, hash);
                }
            }
            sum += Hashes.then(inOrder, 0);
        }
        return sum;
    }

    private static List<TestUnit> direct(
            Suite suite, int mutant, EarlierVerdicts.@Nullable Catch caught) {
        if (caught == null) {
            return suite.tests()
                    .inOrder(
                            Stream.concat(
                                    suite.coverage().reaching(mutant).stream(),
                                    suite.coverage().plainTests(mutant).tests().stream()));
        }
        return caught.suite() == suite ? suite.tests().withId(caught.failure().id) : List.of();
    }

    private long hashOf(Suite suite, TestUnit unit) {
        return Hashes.ofAll(
                suite.setup().name(), unit.id(), parts.hashOf(partsOf(suite, List.of(unit))));
    }

    private void add(CompiledClass owner, MethodNode method, BitSet into) {
        into.set(parts.of(owner, method));
    }

    private void fill(String owner, BitSet methods) {
        fillers.computeIfAbsent(owner, unused -> new BitSet()).or(methods);
    }
}
