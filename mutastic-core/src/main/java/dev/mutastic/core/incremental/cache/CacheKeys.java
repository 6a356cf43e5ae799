package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.coverage.Coverage;
import dev.mutastic.core.engine.coverage.EnteredCode;
import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.WhatRan;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
    private final Map<String, Long> unowned = new HashMap<>();
    private final Map<TestUnit, Long> byUnit = new ConcurrentHashMap<>();

    /**
     * @param earlier stands in for the test classes that the suites leave out
     */
    CacheKeys(Parts parts, List<Suite> suites, @Nullable TestClassInputs earlier) {
        this.parts = parts;
        this.suites = suites;
        this.behindStatics = List.of(fillers);
        BitSet behindAll = new BitSet();
        if (earlier != null) {
            behindAll.or(BitSet.valueOf(earlier.common()));
            earlier.behindStatics()
                    .forEach((owner, methods) -> fill(owner, BitSet.valueOf(methods)));
            // The tests behind these always start again, and may no longer ask for them.
            fillers.values()
                    .forEach(
                            used ->
                                    used.andNot(
                                            parts.inputs()
                                                    .among(used, input -> !input.isCheckable())));
            unowned.putAll(earlier.unowned());
        }
        for (Suite suite : suites) {
            EnteredCode entered = suite.baseline().entered();
            entered.behindStatics().forEach(this::fill);
            behindAll.or(entered.behindAll());
            unowned.putAll(parts.inputs().hashesIn(entered.unowned()));
            entered.oneTime().forEach(method -> add(method.owner(), method.node(), behindAll));
        }
        commonParts = parts.closure(behindAll, behindStatics);
        common = Hashes.then(parts.hashOfAmbient(), parts.hashOf(commonParts));
    }

    List<Suite> suites() {
        return suites;
    }

    /** For each class, what ran as its static fields got their contents. */
    Map<String, BitSet> fillers() {
        return fillers;
    }

    /** The parts that every test rests on. */
    BitSet common() {
        return commonParts;
    }

    /** The hashes of the inputs of no unit, which may decide whether a test runs at all. */
    Map<String, Long> unowned() {
        return unowned;
    }

    /** All that the suites rest on with no mutant in. */
    BitSet partsOfAll() {
        BitSet all = (BitSet) commonParts.clone();
        suites.forEach(suite -> all.or(partsOf(suite, suite.coverage().units())));
        return all;
    }

    /** All that these units rest on with no mutant in. */
    BitSet partsOf(Suite suite, List<TestUnit> units) {
        BitSet ran = new BitSet();
        for (TestUnit unit : units) {
            ran.or(suite.baseline().entered().by(unit));
            int testClass = parts.numberOf(unit.name().split("#", 2)[0]);
            // A dependency that keeps objects between tests may have found any class by itself.
            ran.set(testClass < 0 || unit.sharesObjects() ? parts.whole() : testClass);
        }
        return parts.closure(ran, behindStatics);
    }

    /** Whether the parts include all that they rest on today, but for inputs that are absent. */
    boolean isClosed(BitSet some) {
        BitSet more = parts.closure(some, behindStatics);
        more.andNot(some);
        return parts.hashOf(more) == Inputs.ABSENT;
    }

    StoredVerdict entryOf(EarlierVerdicts.Decision decision, List<Path> roots) {
        Mutant mutant = decision.mutant();
        EarlierVerdicts.Catch caught = decision.caught();
        WhatRan whatRan = decision.whatRan();
        BitSet ran = whatRan.used(parts);
        mutant.copies().forEach(copy -> add(copy.site().owner(), copy.site().method(), ran));
        if (whatRan.lostInputs()) {
            ran.set(parts.inputs().numberOf(Input.UNKNOWN));
        }
        if (whatRan.isIncomplete()) {
            ran.set(parts.whole());
        }
        List<Map<String, BitSet>> behind = new ArrayList<>(behindStatics);
        for (Suite suite : suites) {
            behind.add(suite.leftovers().byClass());
            suite.instrumenter().silentMethods().forEach(ran::set);
        }
        BitSet all = parts.closure(ran, behind);
        boolean wide = isWide(decision);
        return new StoredVerdict(
                mutant.fingerprint(),
                StoredVerdict.siteOf(mutant),
                caught == null ? null : StoredCatch.of(caught, roots),
                wide,
                hashOfTests(decision.number(), caught, wide),
                all.toByteArray(),
                parts.hashOf(all));
    }

    /** For an entry whose own parts have not changed. */
    boolean uphold(StoredVerdict entry, int mutant, EarlierVerdicts.@Nullable Catch caught) {
        BitSet own = BitSet.valueOf(entry.parts());
        return (entry.wide() || !isWide(mutant, caught))
                && entry.tests() == hashOfTests(mutant, caught, entry.wide())
                // A new test may fill a field that only the mutant leads to.
                && isClosed(own);
    }

    boolean isWide(EarlierVerdicts.Decision decision) {
        return decision.whatRan().isWide()
                || decision.mutant().annotation() != null
                || isWide(decision.number(), decision.caught());
    }

    /** Whether state may carry an effect between the mutant and any test at all. */
    boolean isWide(int mutant, EarlierVerdicts.@Nullable Catch caught) {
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

    private long hashOfTests(int mutant, EarlierVerdicts.@Nullable Catch caught, boolean wide) {
        long sum = common;
        for (Suite suite : suites) {
            Coverage coverage = suite.coverage();
            List<TestUnit> units =
                    wide
                            ? coverage.units()
                            : coverage.testUnits().withHistory(direct(suite, mutant, caught));
            // Only where state passes between tests does their order matter.
            long inOrder = 0;
            for (TestUnit unit : units) {
                long hash = byUnit.computeIfAbsent(unit, unused -> hashOf(suite, unit));
                sum += suite.tests().isLeftOut(unit.id()) ? ~hash : hash;
                if (wide || coverage.testUnits().state().isInvolved(unit)) {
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
            return suite.coverage().reaching(mutant);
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
