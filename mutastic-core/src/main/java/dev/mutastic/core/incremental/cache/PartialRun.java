package dev.mutastic.core.incremental.cache;

import static dev.mutastic.core.incremental.cache.NeedsWholeSuite.unless;

import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.incremental.cache.StoredVerdict.Scope;
import dev.mutastic.core.incremental.impact.RecordedTests;
import dev.mutastic.core.incremental.impact.RecordedTests.TestClass;
import dev.mutastic.core.mutants.Mutant;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the results of a whole run from a run of only the {@link NeededTestClasses}. The engine
 * still records coverage for every mutant, which shows whether an affected test now reaches one
 * that it did not before. If anything goes other than foreseen, a call throws {@link
 * NeedsWholeSuite}, before any result is reported.
 */
final class PartialRun implements EarlierVerdicts {
    /** A stored verdict that comes from unaffected tests alone. */
    private record Unaffected(StoredVerdict entry, Verdict verdict) {}

    private final VerdictCache cache;
    private final FinishedRuns finished;

    private final NeededTestClasses needed;
    private final Map<String, Unaffected> unaffected = new HashMap<>();
    private List<Decision> results = List.of();
    private @Nullable EngineSummary total;

    PartialRun(
            VerdictCache cache,
            FinishedRuns finished,
            NeededTestClasses needed,
            List<Mutant> mutants) {
        this.cache = cache;
        this.finished = finished;

        this.needed = needed;
        for (Mutant mutant : mutants) {
            Optional<StoredVerdict> stored = cache.entryFor(mutant);
            unless(
                    mutant.annotation() == null
                            && !cache.known().beyondOwnTests().contains(mutant.fingerprint()),
                    "tests that do not reach it count for " + mutant.fingerprint());
            stored.flatMap(
                            entry ->
                                    finished.verdictOn(entry, cache.roots())
                                            .filter(verdict -> needed.isUnaffected(entry, verdict))
                                            .map(verdict -> new Unaffected(entry, verdict)))
                    .ifPresentOrElse(
                            found -> unaffected.put(mutant.fingerprint(), found),
                            () -> needed.reopen(mutant));
        }
        needed.complete();
    }

    @Override
    public MethodNumbers methodNumbers() {
        return cache.methodNumbers();
    }

    @Override
    public void open(List<Suite> suites) {
        cache.open(suites, needed.recorded());
        needed.confirm(recordToday(), cache.keys());
    }

    @Override
    public Optional<Earlier> find(Mutant mutant, int number) {
        CacheKeys keys = cache.keys();
        unless(
                keys.scopeOf(mutant, number, null) == Scope.OWN_TESTS,
                "tests that do not reach it count for " + mutant.fingerprint());
        Unaffected stored = unaffected.get(mutant.fingerprint());
        if (stored != null && stillHolds(stored.entry, number, keys)) {
            // The engine is only asked which tests reach it.
            return Optional.of(new Earlier(null, true));
        }
        unaffected.remove(mutant.fingerprint());
        unless(
                needed.startsAllThatMayReach(mutant),
                "an affected test now reaches " + mutant.fingerprint());
        return cache.find(mutant, number);
    }

    @Override
    public void decided(Decision decision, List<String> flaky) {
        cache.addToJournal(decision, flaky);
    }

    @Override
    public void settled(List<Decision> decisions, EngineSummary summary) {
        unless(VerdictCache.isClean(summary), "a test failed with no mutant in");
        RecordedTests today = recordToday();
        results = decisions.stream().map(this::completed).toList();
        total =
                new EngineSummary(
                        finished.summary().jdk(),
                        today.classes().stream().mapToInt(TestClass::tests).sum(),
                        summary.workers(),
                        summary.workersStarted(),
                        summary.coverageMs(),
                        List.of(),
                        List.of(),
                        List.of(),
                        Map.of());
        cache.settled(results, total, today);
    }

    /** Once the engine has finished. */
    EngineSummary tell(EngineListener listener) {
        EngineSummary summary = Objects.requireNonNull(total, "the engine has not finished");
        cache.explain(results.stream().anyMatch(decision -> decision.verdict().cached()));
        listener.testsPassed(summary.tests(), summary.coverageMs());
        results.forEach(decision -> listener.decided(decision.mutant(), decision.verdict()));
        return summary;
    }

    private boolean stillHolds(StoredVerdict entry, int number, CacheKeys keys) {
        return keys.isClosed(BitSet.valueOf(entry.parts()))
                && (entry.caught() != null
                        || keys.suites().stream()
                                .flatMap(
                                        suite ->
                                                suite
                                                        .coverage()
                                                        .coveredBy(number)
                                                        .values()
                                                        .stream())
                                .allMatch(needed::isUnaffected));
    }

    private Decision completed(Decision decision) {
        Mutant mutant = decision.mutant();
        Unaffected stored = unaffected.get(mutant.fingerprint());
        Verdict seen = decision.verdict();
        if (stored == null) {
            unless(
                    seen.cached() || cache.keys().scopeOf(decision) == Scope.OWN_TESTS,
                    "tests that do not reach it count for " + mutant.fingerprint());
            return decision;
        }

        Predicate<String> unaffectedTest = needed::isUnaffected;
        List<String> coveredBy =
                Stream.concat(
                                stored.verdict.coveredBy().stream().filter(unaffectedTest),
                                seen.coveredBy().stream().filter(unaffectedTest.negate()))
                        .toList();
        return new Decision(
                mutant,
                decision.number(),
                stored.verdict.withCoveredBy(coveredBy),
                null,
                decision.whatRan(),
                false);
    }

    private RecordedTests recordToday() {
        RecordedTests today = cache.keys().record(needed.leftOut(), true);
        unless(today.separable(), "the test classes cannot be run apart");
        return today;
    }
}
