package dev.mutastic.core.incremental.cache;

import static dev.mutastic.core.incremental.cache.NeedsWholeSuite.unless;

import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.model.Status;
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
 * Makes the results of a whole run from an engine's run on an {@link NeededTestClasses}. That
 * watches every mutant, so it shows where the affected tests go today. Nothing is told or stored as
 * a finished run until all has gone as foreseen; otherwise a call throws {@link NeedsWholeSuite}.
 */
final class PartialRun implements EarlierVerdicts {
    /** A stored verdict in which no affected test had a say. */
    private record Held(StoredVerdict entry, Verdict verdict) {}

    private final VerdictCache cache;
    private final FinishedRuns snapshot;
    private final TestClassInputs survey;
    private final NeededTestClasses excerpt;
    private final Map<String, Held> held = new HashMap<>();
    private List<Decision> results = List.of();
    private @Nullable EngineSummary total;

    PartialRun(
            VerdictCache cache,
            FinishedRuns snapshot,
            TestClassInputs survey,
            NeededTestClasses excerpt,
            List<Mutant> mutants) {
        this.cache = cache;
        this.snapshot = snapshot;
        this.survey = survey;
        this.excerpt = excerpt;
        for (Mutant mutant : mutants) {
            Optional<StoredVerdict> stored = cache.entryFor(mutant);
            unless(
                    mutant.annotation() == null && stored.filter(StoredVerdict::wide).isEmpty(),
                    "every test counts for " + mutant.fingerprint());
            stored.flatMap(
                            entry ->
                                    snapshot.verdictOn(entry, cache.roots())
                                            .filter(verdict -> excerpt.upholds(entry, verdict))
                                            .map(verdict -> new Held(entry, verdict)))
                    .ifPresentOrElse(
                            found -> held.put(mutant.fingerprint(), found),
                            () -> excerpt.reopen(mutant));
        }
        excerpt.complete();
    }

    @Override
    public MethodNumbers methodNumbers() {
        return cache.methodNumbers();
    }

    @Override
    public void open(List<Suite> suites) {
        cache.open(suites, survey);
        excerpt.confirm(surveyToday(), cache.grounds());
    }

    @Override
    public Optional<Earlier> find(Mutant mutant, int number) {
        CacheKeys grounds = cache.grounds();
        unless(!grounds.isWide(number, null), "every test counts for " + mutant.fingerprint());
        Held stored = held.get(mutant.fingerprint());
        if (stored != null && stillHolds(stored.entry, number, grounds)) {
            // The engine is only asked which tests reach it.
            return Optional.of(new Earlier(null, true));
        }
        held.remove(mutant.fingerprint());
        unless(
                excerpt.startsAllThatMayReach(mutant),
                "an affected test now reaches " + mutant.fingerprint());
        return cache.find(mutant, number);
    }

    @Override
    public void decided(Decision decision, List<String> flaky) {
        cache.decided(decision, flaky);
    }

    @Override
    public void settled(List<Decision> decisions, EngineSummary summary) {
        unless(TestClassInputs.isClean(summary), "a test failed with no mutant in");
        TestClassInputs today = surveyToday();
        results = decisions.stream().map(this::completed).toList();
        total =
                new EngineSummary(
                        snapshot.summary().jdk(),
                        today.classes().stream().mapToInt(TestClassInputs.TestClass::tests).sum(),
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
        listener.testsPassed(summary.tests(), summary.coverageMs());
        results.forEach(decision -> listener.decided(decision.mutant(), decision.verdict()));
        return summary;
    }

    private boolean stillHolds(StoredVerdict entry, int number, CacheKeys grounds) {
        return grounds.isClosed(BitSet.valueOf(entry.parts()))
                && (entry.caught() != null
                        || grounds.suites().stream()
                                .flatMap(
                                        suite ->
                                                suite
                                                        .coverage()
                                                        .coveredBy(number)
                                                        .values()
                                                        .stream())
                                .allMatch(excerpt::isUnaffected));
    }

    private Decision completed(Decision decision) {
        Mutant mutant = decision.mutant();
        Held stored = held.get(mutant.fingerprint());
        Verdict seen = decision.verdict();
        if (stored == null) {
            unless(
                    seen.cached() || !cache.grounds().isWide(decision),
                    "every test counts for " + mutant.fingerprint());
            return decision;
        }
        unless(seen.status() != Status.IGNORED, "a class loader rewrites mutated code");
        Predicate<String> unaffected = excerpt::isUnaffected;
        List<String> coveredBy =
                Stream.concat(
                                stored.verdict.coveredBy().stream().filter(unaffected),
                                seen.coveredBy().stream().filter(unaffected.negate()))
                        .toList();
        return new Decision(
                mutant,
                decision.number(),
                stored.verdict.withCoveredBy(coveredBy),
                null,
                decision.whatRan(),
                false);
    }

    private TestClassInputs surveyToday() {
        return cache.survey(excerpt.leftOut())
                .orElseThrow(() -> new NeedsWholeSuite("the test classes cannot be run apart"));
    }
}
