package dev.mutastic.core.cache;

import dev.mutastic.core.bytecode.CompiledClass;
import dev.mutastic.core.coverage.Coverage;
import dev.mutastic.core.coverage.EnteredCode;
import dev.mutastic.core.coverage.Freshness;
import dev.mutastic.core.coverage.TestUnit;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.trial.Suite;
import dev.mutastic.core.verdict.Precedents;
import dev.mutastic.core.verdict.Trail;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** Works out, from today's coverage pass, what a decision depends on. Thread-safe. */
final class Grounds {
    private final Parts parts;
    private final List<Suite> suites;
    private final List<Map<String, BitSet>> behindStatics;
    private final long common;
    private final Map<TestUnit, Long> byUnit = new ConcurrentHashMap<>();

    /** {@code inputs} is a hash of what the tests read outside the code. */
    Grounds(Parts parts, List<Suite> suites, long inputs) {
        this.parts = parts;
        this.suites = suites;
        this.behindStatics =
                suites.stream().map(suite -> suite.baseline().entered().behindStatics()).toList();
        BitSet behindAll = new BitSet();
        for (Suite suite : suites) {
            EnteredCode entered = suite.baseline().entered();
            behindAll.or(entered.behindAll());
            entered.oneTime().forEach(method -> add(method.owner(), method.node(), behindAll));
        }
        common = Hashes.then(inputs, parts.hashOf(parts.closure(behindAll, behindStatics)));
    }

    List<Suite> suites() {
        return suites;
    }

    Entry entryOf(Precedents.Decision decision, List<Path> roots) {
        Mutant mutant = decision.mutant();
        Precedents.Catch caught = decision.caught();
        Trail trail = decision.trail();
        BitSet ran = trail.entered();
        mutant.copies().forEach(copy -> add(copy.site().owner(), copy.site().method(), ran));
        if (trail.isIncomplete()) {
            ran.set(parts.whole());
        }
        List<Map<String, BitSet>> fillers = new ArrayList<>(behindStatics);
        for (Suite suite : suites) {
            fillers.add(suite.leftovers().byClass());
            suite.instrumenter().silentMethods().forEach(ran::set);
        }
        BitSet all = parts.closure(ran, fillers);
        boolean wide =
                trail.isWide() || mutant.annotation() != null || isWide(decision.number(), caught);
        return new Entry(
                mutant.fingerprint(),
                Entry.siteOf(mutant),
                caught == null ? null : StoredCatch.of(caught, roots),
                wide,
                hashOfTests(decision.number(), caught, wide),
                all.toByteArray(),
                parts.hashOf(all));
    }

    /** For an entry whose own parts have not changed. */
    boolean uphold(Entry entry, int mutant, Precedents.@Nullable Catch caught) {
        BitSet own = BitSet.valueOf(entry.parts());
        return (entry.wide() || !isWide(mutant, caught))
                && entry.tests() == hashOfTests(mutant, caught, entry.wide())
                // A new test may fill a field that only the mutant leads to.
                && parts.closure(own, behindStatics).equals(own);
    }

    /** Whether state may carry an effect between the mutant and any test at all. */
    private boolean isWide(int mutant, Precedents.@Nullable Catch caught) {
        if (caught != null && caught.failure().id.isEmpty()) {
            return true;
        }
        for (Suite suite : suites) {
            Coverage coverage = suite.coverage();
            if (coverage.needs(mutant) != Freshness.WARM
                    || direct(suite, mutant, caught).stream()
                            .anyMatch(unit -> unit.fragile() || coverage.sharesObjects(unit))) {
                return true;
            }
        }
        return false;
    }

    private long hashOfTests(int mutant, Precedents.@Nullable Catch caught, boolean wide) {
        long sum = common;
        for (Suite suite : suites) {
            Coverage coverage = suite.coverage();
            List<TestUnit> units =
                    wide ? coverage.units() : coverage.withHistory(direct(suite, mutant, caught));
            // Only where state passes between tests does their order matter.
            long inOrder = 0;
            for (TestUnit unit : units) {
                long hash = byUnit.computeIfAbsent(unit, unused -> hashOf(suite, unit));
                sum += suite.isLeftOut(unit.id()) ? ~hash : hash;
                if (wide || coverage.state().isReader(unit) || coverage.state().isWriter(unit)) {
                    inOrder = Hashes.then(inOrder, hash);
                }
            }
            sum += Hashes.then(inOrder, 0);
        }
        return sum;
    }

    private static List<TestUnit> direct(
            Suite suite, int mutant, Precedents.@Nullable Catch caught) {
        if (caught == null) {
            return suite.coverage().reaching(mutant);
        }
        return caught.suite() == suite ? suite.coverage().unitsOf(caught.failure().id) : List.of();
    }

    private long hashOf(Suite suite, TestUnit unit) {
        BitSet ran = (BitSet) suite.baseline().entered().by(unit).clone();
        int testClass = parts.numberOf(unit.name().split("#", 2)[0]);
        // A dependency that keeps objects between tests may have found any class by itself.
        ran.set(testClass < 0 || suite.coverage().sharesObjects(unit) ? parts.whole() : testClass);
        return Hashes.ofAll(
                suite.setup().name(), unit.id(), parts.hashOf(parts.closure(ran, behindStatics)));
    }

    private void add(CompiledClass owner, MethodNode method, BitSet into) {
        int number = parts.of(owner.name(), method.name + method.desc);
        into.set(number < 0 ? parts.whole() : number);
    }
}
