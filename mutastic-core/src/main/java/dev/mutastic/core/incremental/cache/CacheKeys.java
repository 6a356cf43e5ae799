package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.coverage.EnteredCode;
import dev.mutastic.core.engine.coverage.Freshness;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.WhatRan;
import dev.mutastic.core.incremental.cache.StoredVerdict.Scope;
import dev.mutastic.core.incremental.impact.Hashes;
import dev.mutastic.core.incremental.impact.Input;
import dev.mutastic.core.incremental.impact.Parts;
import dev.mutastic.core.incremental.impact.ProjectPart.Declarations;
import dev.mutastic.core.incremental.impact.RecordedTests;
import dev.mutastic.core.incremental.impact.RecordedTests.TestClass;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.events.TestNames;
import dev.mutastic.worker.agent.InputKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
    private final TestHashes tests;

    /** The state that any test reads before it writes it. */
    private final Set<String> inherited = new HashSet<>();

    /**
     * @param earlier the record of the last run, if this one leaves some test classes out
     */
    CacheKeys(Parts parts, List<Suite> suites, @Nullable RecordedTests earlier) {
        this.parts = parts;
        this.suites = suites;
        this.behindStatics = List.of(fillers);
        this.tests = new TestHashes(parts, suites, behindStatics, this::partsOf);
        BitSet behindAll = parts.readUnseen();
        if (earlier != null) {
            earlier.classes().forEach(each -> inherited.addAll(each.inherited()));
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
            suite.coverage().byClass().forEach(run -> inherited.addAll(run.inherited()));
            EnteredCode entered = suite.baseline().entered();
            entered.behindStatics().forEach(this::fill);
            behindAll.or(entered.behindAll());
            // A resource that is read for no test may set up the framework.
            for (BitSet read : List.of(entered.unowned(), entered.ofDiscovery())) {
                behindAll.or(parts.inputsAmong(read, input -> input.kind() == InputKind.RESOURCE));
            }
            outsideTests.or(parts.inputsAmong(entered.unowned(), input -> true));
            suite.coverage()
                    .ranOutsideTests()
                    .forEach(method -> add(method.owner(), method.node(), outsideTests));
            suite.instrumenter().silentMethods().forEach(outsideTests::set);
            for (EnteredCode.OneTimeWork once : entered.oneTime()) {
                parts.keepersFor(once.entered()).forEach(keeper -> fill(keeper, once.work()));
            }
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
        CountedTests counted = counted(decision);

        return new StoredVerdict(
                mutant.fingerprint(),
                StoredVerdict.siteOf(mutant),
                caught == null ? null : StoredCatch.of(caught, roots),
                counted.scope(),
                common + tests.sumOf(counted),
                caught == null ? tests.sharesOf(counted).orElse(null) : null,
                caught == null && counted.scope() != Scope.EVERY_TEST
                        ? fieldsLeftBy(decision)
                        : Set.of(),
                all.toByteArray());
    }

    /** Whether an entry whose own parts have not changed also has the same tests today. */
    boolean stillHolds(
            StoredVerdict entry,
            Mutant mutant,
            int number,
            EarlierVerdicts.@Nullable Catch caught) {
        CountedTests counted =
                entry.scope() == Scope.EVERY_TEST
                        ? CountedTests.all(suites)
                        : CountedTests.of(suites, mutant, number, caught);
        return entry.scope() == counted.scope()
                && entry.tests() == common + tests.sumOf(counted)
                && meetsNoNewState(entry);
    }

    /** A new test may fill a static field that only the mutant reads, or read one that it left. */
    boolean meetsNoNewState(StoredVerdict entry) {
        return isClosed(BitSet.valueOf(entry.parts()))
                && Collections.disjoint(entry.unread(), inherited);
    }

    Scope scopeOf(EarlierVerdicts.Decision decision) {
        return counted(decision).scope();
    }

    /** Whether the mutant needs fresh state for more than initialisers. */
    boolean isInCache(Mutant mutant, int number) {
        return suites.stream()
                .map(Suite::coverage)
                .anyMatch(
                        coverage ->
                                coverage.needs(number) != Freshness.WARM
                                        && coverage.of(number, mutant.site().owner(), false)
                                                .initialiserWork()
                                                .isEmpty());
    }

    Set<String> reachingInInitialisers(int number) {
        return suites.stream()
                .flatMap(suite -> suite.coverage().reachingInInitialisers(number))
                .collect(Collectors.toSet());
    }

    /** Those that a miss would have today. */
    Optional<TestShares> sharesOf(Mutant mutant, int number, boolean differsElsewhere) {
        return tests.sharesOf(CountedTests.of(suites, mutant, number, null, differsElsewhere));
    }

    /** With none, the entry has a hash that no run will match. */
    StoredVerdict withShares(StoredVerdict entry, Optional<TestShares> shares) {
        return new StoredVerdict(
                entry.fingerprint(),
                entry.site(),
                entry.caught(),
                entry.scope(),
                shares.map(each -> common + each.sum()).orElse(0L),
                shares.orElse(null),
                entry.unread(),
                entry.parts());
    }

    private CountedTests counted(EarlierVerdicts.Decision decision) {
        Mutant mutant = decision.mutant();
        boolean wide =
                (decision.caught() == null
                                && !Collections.disjoint(fieldsLeftBy(decision), inherited))
                        || decision.whatRan()
                                .isWide(
                                        decision.caught() != null,
                                        () ->
                                                CountedTests.of(
                                                                suites,
                                                                mutant,
                                                                decision.number(),
                                                                null)
                                                        .fill(suites));
        return wide
                ? CountedTests.all(suites)
                : CountedTests.of(suites, mutant, decision.number(), decision.caught());
    }

    private Set<String> fieldsLeftBy(EarlierVerdicts.Decision decision) {
        return decision.whatRan()
                .leftFields()
                .mapToObj(suites.get(0).instrumenter()::nameOfField)
                .collect(Collectors.toSet());
    }

    private void add(CompiledClass owner, MethodNode method, BitSet into) {
        into.set(parts.of(owner, method));
    }

    private void fill(String owner, BitSet methods) {
        fillers.computeIfAbsent(owner, unused -> new BitSet()).or(methods);
    }
}
