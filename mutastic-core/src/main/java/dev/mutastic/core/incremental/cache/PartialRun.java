package dev.mutastic.core.incremental.cache;

import static dev.mutastic.core.incremental.cache.NeedsWholeSuite.unless;

import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.incremental.cache.StoredResult.Use;
import dev.mutastic.core.incremental.cache.StoredVerdict.Scope;
import dev.mutastic.core.incremental.impact.RecordedTests;
import dev.mutastic.core.incremental.impact.RecordedTests.TestClass;
import dev.mutastic.core.mutants.Mutant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives the results of a whole run from a run of only the {@link NeededTestClasses}, and what is
 * stored of the others. The engine still records coverage for every mutant, which shows whether an
 * affected test now reaches one that it did not before. If anything goes other than foreseen, a
 * call throws {@link NeedsWholeSuite}, before any result is reported.
 */
final class PartialRun implements EarlierVerdicts {
    private final VerdictCache cache;
    private final FinishedRuns finished;
    private final NeededTestClasses needed;

    /** By fingerprint. A mutant that has none is judged by every class that may reach it. */
    private final Map<String, StoredResult> stored = new HashMap<>();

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
            Optional<StoredResult> usable = foresee(mutant);
            usable.ifPresent(result -> stored.put(mutant.fingerprint(), result));
            if (usable.isEmpty()) {
                StoredVerdict last = cache.known().last().get(mutant.fingerprint());
                unless(
                        mutant.annotation() == null && (last == null || !last.scope().isWide()),
                        beyondItsTests(mutant));
                needed.reopen(mutant);
            }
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
        StoredResult result =
                stored.computeIfPresent(
                        mutant.fingerprint(),
                        (unused, foreseen) -> foreseen.as(useToday(foreseen, mutant, number)));
        if (result != null && result.use() == Use.VERDICT) {
            // The engine is only asked which tests reach it.
            return Optional.of(new Earlier(null, true));
        }
        return cache.find(mutant, number);
    }

    @Override
    public void decided(Decision decision, List<String> flaky) {
        check(decision);
        cache.addToJournal(decision, flaky);
    }

    @Override
    public void settled(List<Decision> decisions, EngineSummary summary) {
        unless(VerdictCache.isClean(summary), "a test failed with no mutant in");
        decisions.forEach(this::check);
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
        cache.settled(results, total, today, this::entryOf);
    }

    /** Once the engine has finished. */
    EngineSummary tell(EngineListener listener) {
        EngineSummary summary = Objects.requireNonNull(total, "the engine has not finished");
        cache.explain(results.stream().anyMatch(decision -> decision.verdict().cached()));
        listener.testsPassed(summary.tests(), summary.coverageMs());
        results.forEach(decision -> listener.decided(decision.mutant(), decision.verdict()));
        return summary;
    }

    /** What the last run still says of the mutant, as far as is known before any test has run. */
    private Optional<StoredResult> foresee(Mutant mutant) {
        StoredVerdict last = cache.known().last().get(mutant.fingerprint());
        Verdict verdict =
                last == null || !last.site().equals(StoredVerdict.siteOf(mutant))
                        ? null
                        : finished.verdictOn(last, cache.roots()).orElse(null);
        if (last == null || verdict == null) {
            return Optional.empty();
        }
        Optional<StoredVerdict> miss = cache.missFor(mutant);
        if (miss.isPresent()) {
            return Optional.of(new StoredResult(verdict, miss.get(), Use.PASSES));
        }
        Optional<StoredResult> standing =
                cache.entryFor(mutant)
                        .filter(entry -> needed.isUnaffected(entry, mutant))
                        .map(entry -> new StoredResult(verdict, entry, Use.VERDICT));
        StoredCatch caught = last.caught();
        // The test that caught it will most likely do so again, and then no other is needed.
        return standing.isEmpty()
                        && caught != null
                        && last.scope() == Scope.OWN_TESTS
                        && !verdict.coveredBy().isEmpty()
                        && !cache.wantsEveryCatch()
                        && needed.startClassOf(caught.test())
                ? Optional.of(new StoredResult(verdict, last, Use.COVERAGE))
                : standing;
    }

    /** The same, now that the started classes have run. */
    private Use useToday(StoredResult foreseen, Mutant mutant, int number) {
        CacheKeys keys = cache.keys();
        StoredVerdict entry = foreseen.entry();
        if (foreseen.use() == Use.COVERAGE || !keys.meetsNoNewState(entry)) {
            return Use.COVERAGE;
        }
        if (foreseen.use() == Use.VERDICT) {
            boolean sameKind = entry.scope() != Scope.OWN_TESTS || !keys.isInCache(mutant, number);
            return sameKind && needed.isUnaffected(entry, mutant) ? Use.VERDICT : Use.COVERAGE;
        }
        TestShares before = Objects.requireNonNull(entry.shares());
        boolean same =
                cache.entryFor(mutant).isPresent()
                        && keys.sharesOf(mutant, number, differsElsewhere(foreseen))
                                .map(today -> today.of(needed::affects))
                                .filter(before.of(needed::affects)::equals)
                                .isPresent();
        return same ? Use.VERDICT : Use.PASSES;
    }

    /** Makes sure that no class which was left out could have a say in the decision. */
    private void check(Decision decision) {
        Mutant mutant = decision.mutant();
        StoredResult result = stored.get(mutant.fingerprint());
        if (result != null && result.use() == Use.VERDICT) {
            return;
        }
        Scope scope = cache.keys().scopeOf(decision);
        unless(!scope.isWide(), beyondItsTests(mutant));
        unless(
                needed.startsAllThatMayReach(mutant)
                        || (result != null
                                && scope == Scope.OWN_TESTS
                                && (decision.caught() != null || result.use() == Use.PASSES)),
                "a class that was left out may catch " + mutant.fingerprint());
    }

    private Decision completed(Decision decision) {
        Mutant mutant = decision.mutant();
        StoredResult result = stored.get(mutant.fingerprint());
        if (result == null || (result.use() != Use.VERDICT && !isPartlyJudged(mutant))) {
            return decision;
        }
        Set<String> loading = cache.keys().reachingInInitialisers(decision.number());
        Verdict verdict = result.joinedWith(decision.verdict(), needed::isUnaffected, loading);
        // Another class may now be the first to run an initialiser.
        unless(
                !verdict.coveredBy().isEmpty()
                        || result.verdict().coveredBy().isEmpty()
                        || !isPartlyJudged(mutant),
                "no started test reaches " + mutant.fingerprint() + " any more");
        return new Decision(
                mutant,
                decision.number(),
                verdict,
                result.use() == Use.VERDICT ? null : decision.caught(),
                decision.whatRan(),
                false);
    }

    private StoredVerdict entryOf(Decision decision) {
        Mutant mutant = decision.mutant();
        StoredVerdict fresh = cache.keys().entryOf(decision, cache.roots());
        StoredResult result = stored.get(mutant.fingerprint());
        if (result == null || decision.caught() != null || !isPartlyJudged(mutant)) {
            return fresh;
        }
        boolean elsewhere = differsElsewhere(result);
        // Once it differs in a started test, those that only reach it no longer count.
        boolean othersCount = elsewhere || !decision.verdict().differed();
        TestShares others =
                Objects.requireNonNull(result.entry().shares())
                        .of(name -> othersCount && !needed.starts(name));
        return cache.keys()
                .withShares(
                        fresh.alsoRunning(result.entry()),
                        cache.keys()
                                .sharesOf(mutant, decision.number(), elsewhere)
                                .map(others::plus));
    }

    private boolean isPartlyJudged(Mutant mutant) {
        return !needed.startsAllThatMayReach(mutant);
    }

    private boolean differsElsewhere(StoredResult result) {
        return result.verdict().differedIn().stream().anyMatch(needed::isLeftOut);
    }

    private RecordedTests recordToday() {
        RecordedTests today = cache.keys().record(needed.leftOut(), true);
        unless(today.separable(), "the test classes cannot be run apart");
        return today;
    }

    private static String beyondItsTests(Mutant mutant) {
        return "tests that do not reach it count for " + mutant.fingerprint();
    }
}
