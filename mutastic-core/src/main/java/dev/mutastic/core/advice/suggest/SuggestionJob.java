package dev.mutastic.core.advice.suggest;

import dev.mutastic.core.advice.diagnosis.Diagnosis.Miss;
import dev.mutastic.core.advice.suggest.lab.Recording;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.search.SearchOutcome;
import dev.mutastic.core.advice.suggest.write.Draft;
import dev.mutastic.core.advice.suggest.write.Target;
import dev.mutastic.core.advice.why.Causes;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Why;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How far the search for one mutant's test has come. One thread at a time has it. */
final class SuggestionJob {
    /** The best draft, and one more in case its class's set-up or build is in the way. */
    static final int MOST_DRAFTS = 2;

    private final Miss miss;
    private final DraftQueue calls;
    private final DraftQueue assertions;
    private List<Target> targets = List.of();
    private Map<String, List<Long>> inputs = Map.of();
    private List<String> heavyTests = List.of();
    private @Nullable FoundScript finding;
    private boolean poor;
    private boolean scriptsCompleted;

    SuggestionJob(Miss miss) {
        this.miss = miss;
        this.calls = new DraftQueue(miss.mutant());
        this.assertions = new DraftQueue(miss.mutant());
    }

    Mutant mutant() {
        return miss.mutant();
    }

    String file() {
        return miss.result().location().file();
    }

    int line() {
        return miss.result().location().line();
    }

    List<String> coveredBy() {
        return miss.result().coveredBy();
    }

    /** Whether it is known to need a new input, rather than an assertion. */
    boolean neverDiffered() {
        Why why = miss.result().get(MutantResult.WHY);
        return why != null
                && why.cause() == Why.Cause.NEVER_DIFFERED
                && miss.result().get(MutantResult.DIFFERED_IN) == null;
    }

    /** The classes that could take its test, best first. */
    List<Target> targets() {
        return targets;
    }

    Optional<FoundScript> finding() {
        return Optional.ofNullable(finding);
    }

    /** New tests, of the calls that the search found. */
    DraftQueue calls() {
        return calls;
    }

    /** Copies of existing tests, each with one more assertion. */
    DraftQueue assertions() {
        return assertions;
    }

    Stream<DraftQueue> attempts() {
        return Stream.of(calls, assertions);
    }

    /** Whether a test is proved that no further draft would better. */
    boolean hasTest() {
        return assertions.proved().isPresent() || (!poor && calls.proved().isPresent());
    }

    Optional<Throwable> trouble() {
        return best().isPresent() ? Optional.empty() : calls.trouble().or(assertions::trouble);
    }

    void aim(List<Target> classes) {
        targets = classes;
    }

    void recorded(Recording recording) {
        inputs = recording.inputs(mutant());
        heavyTests = recording.heavyTests();
    }

    /** The tests that its recording had to cut short. */
    List<String> heavyTests() {
        return heavyTests;
    }

    /** Whether it has a new test that pins no accident and no hang. */
    boolean hasGoodScript() {
        return calls.draft().isPresent() && !poor;
    }

    /** Whether no script could do what its tests do, so that only a copy of one can go further. */
    boolean isBeyondScripts() {
        return !scriptsCompleted;
    }

    void searched(SearchOutcome outcome) {
        poor = outcome.poor();
        scriptsCompleted = outcome.completed();
    }

    void borrowed(FoundScript found, Supplier<List<Draft>> drafts) {
        poor = false;
        write(found, drafts);
    }

    boolean write(FoundScript found, Supplier<List<Draft>> drafts) {
        finding = found;
        return calls.write(drafts);
    }

    String progress() {
        return "Suggestion for %s at %s:%d: %s; assertion: %s"
                .formatted(mutant().id(), file(), line(), calls.progress(), assertions.progress());
    }

    /** The miss with all that was learned. */
    Miss outcome() {
        Optional<Draft> best = best();
        return miss.with(
                miss.result()
                        .with(MutantResult.INPUTS, inputs.isEmpty() ? null : inputs)
                        .with(MutantResult.SUGGESTED_TEST, best.map(Draft::test).orElse(null))
                        .with(MutantResult.SUGGESTION, best.map(Draft::suggestion).orElse(null))
                        .with(MutantResult.WHY, why()));
    }

    /** Of two that read alike, a new test is better than a copy: other misses may share it. */
    private Optional<Draft> best() {
        Optional<Draft> fresh = calls.proved();
        return assertions
                .proved()
                .filter(copy -> poor || fresh.map(copy::readsBetterThan).orElse(true))
                .or(() -> fresh);
    }

    private @Nullable Why why() {
        Why known = miss.result().get(MutantResult.WHY);
        Draft proved = assertions.proved().orElse(null);
        String fix = proved == null ? null : proved.fix();
        if (known == null || neverDiffered()) {
            return known;
        } else if (proved == null || fix == null) {
            return calls.proved().isPresent() ? Causes.withTest(known) : known;
        }
        return Causes.withAssertion(known, proved.test().call(), fix);
    }
}
