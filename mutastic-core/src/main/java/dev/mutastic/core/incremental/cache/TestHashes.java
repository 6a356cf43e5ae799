package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.engine.coverage.ClassRun;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.incremental.cache.StoredVerdict.Scope;
import dev.mutastic.core.incremental.impact.Hashes;
import dev.mutastic.core.incremental.impact.Parts;
import dev.mutastic.core.incremental.impact.ProjectPart.Declarations;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** Hashes what the tests that count for a decision depend on. Thread-safe. */
final class TestHashes {
    private final Parts parts;
    private final List<Suite> suites;
    private final List<Map<String, BitSet>> behindStatics;
    private final BiFunction<Suite, List<TestUnit>, BitSet> partsOf;
    private final Map<TestUnit, Long> byUnit = new ConcurrentHashMap<>();
    private final Map<TestUnit, Long> bySetter = new ConcurrentHashMap<>();
    private final Map<TestUnit, String> classOfUnit = new HashMap<>();

    TestHashes(
            Parts parts,
            List<Suite> suites,
            List<Map<String, BitSet>> behindStatics,
            BiFunction<Suite, List<TestUnit>, BitSet> partsOf) {
        this.parts = parts;
        this.suites = suites;
        this.behindStatics = behindStatics;
        this.partsOf = partsOf;
        for (Suite suite : suites) {
            for (ClassRun run : suite.coverage().byClass()) {
                run.units().forEach(unit -> classOfUnit.put(unit, run.name()));
            }
        }
    }

    /** Empty if the order of the tests matters. */
    Optional<TestShares> sharesOf(CountedTests counted) {
        Suite suite = suites.get(0);
        if (suites.size() > 1 || counted.scope() != Scope.OWN_TESTS) {
            return Optional.empty();
        }
        Map<String, Long> byClass = new TreeMap<>();
        for (TestUnit unit : counted.bySuite().get(0)) {
            String name = classOfUnit.get(unit);
            if (name == null || suite.tests().state().isInvolved(unit)) {
                return Optional.empty();
            }
            byClass.merge(name, termOf(suite, unit, counted), Long::sum);
        }
        return Optional.of(new TestShares(byClass));
    }

    long sumOf(CountedTests counted) {
        long sum = 0;
        for (int i = 0; i < suites.size(); i++) {
            Suite suite = suites.get(i);
            // Only where state passes between tests does their order matter.
            long inOrder = 0;
            for (TestUnit unit : counted.bySuite().get(i)) {
                long hash = termOf(suite, unit, counted);
                sum += hash;
                if (counted.scope() != Scope.OWN_TESTS || suite.tests().state().isInvolved(unit)) {
                    inOrder = Hashes.then(inOrder, hash);
                }
            }
            sum += inOrder;
        }
        return sum;
    }

    private long termOf(Suite suite, TestUnit unit, CountedTests counted) {
        long hash =
                counted.setters().contains(unit)
                        ? bySetter.computeIfAbsent(unit, unused -> hashOfSetter(suite, unit))
                        : byUnit.computeIfAbsent(unit, unused -> hashOf(suite, unit));
        return suite.tests().isLeftOut(unit.id()) ? ~hash : hash;
    }

    /**
     * A test that only happens to load the classes whose initialisers do the setting stands for
     * those.
     */
    private long hashOfSetter(Suite suite, TestUnit unit) {
        BitSet initialisers = new BitSet();
        for (int command : suite.tests().libraries().writersOf(List.of(unit))) {
            String[] owner = suite.instrumenter().nameOfCommand(command).split("\\.<clinit>$", -1);
            int part = owner.length == 1 ? -1 : parts.numberOf(new Declarations(owner[0]));
            if (part < 0) {
                return hashOf(suite, unit);
            }
            initialisers.set(part);
        }
        return initialisers.isEmpty()
                ? hashOf(suite, unit)
                : Hashes.ofAll(unit.id(), parts.hashOf(parts.closure(initialisers, behindStatics)));
    }

    private long hashOf(Suite suite, TestUnit unit) {
        return Hashes.ofAll(
                suite.setup().name(), unit.id(), parts.hashOf(partsOf.apply(suite, List.of(unit))));
    }
}
