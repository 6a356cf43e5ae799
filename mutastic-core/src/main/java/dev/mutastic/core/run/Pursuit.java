package dev.mutastic.core.run;

import dev.mutastic.core.event.MutantResult;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.run.Diagnosis.Miss;
import dev.mutastic.core.suggest.script.Finding;
import dev.mutastic.core.suggest.write.Draft;
import dev.mutastic.core.suggest.write.Target;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How far the search for one mutant's test has come. One thread at a time has it. */
final class Pursuit {
    /** The best class, and one more in case that one's set-up or build is in the way. */
    static final int MOST_DRAFTS = 2;

    private final Miss miss;
    private List<Target> targets = List.of();
    private Map<String, List<Long>> inputs = Map.of();
    private @Nullable Finding finding;
    private List<Draft> untried = List.of();
    private @Nullable Draft proved;
    private String progress = "not searched";
    private @Nullable Throwable trouble;

    Pursuit(Miss miss) {
        this.miss = miss;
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

    /** The classes that could take its test, best first. */
    List<Target> targets() {
        return targets;
    }

    Optional<Finding> finding() {
        return Optional.ofNullable(finding);
    }

    /** The next to prove. */
    Optional<Draft> draft() {
        return untried.stream().findFirst();
    }

    Optional<Throwable> trouble() {
        return Optional.ofNullable(proved == null ? trouble : null);
    }

    void aim(List<Target> classes) {
        targets = classes;
    }

    void recorded(Map<String, List<Long>> numbers) {
        inputs = numbers;
    }

    void written(Finding found, List<Draft> drafts) {
        finding = found;
        untried = drafts;
    }

    void ruled(Optional<String> fault) {
        Draft draft = untried.get(0);
        proved = fault.isEmpty() ? draft : null;
        untried = fault.isEmpty() ? List.of() : untried.subList(1, untried.size());
        progress =
                fault.orElse("proved")
                        + " ("
                        + draft.target().simpleName()
                        + "#"
                        + draft.test().name()
                        + ": "
                        + draft.test().call()
                        + ")";
    }

    void ended(String where) {
        progress = where;
        untried = List.of();
    }

    void broke(Throwable cause) {
        trouble = cause;
        ended("failed: " + cause);
    }

    String progress() {
        return "Suggestion for %s at %s:%d: %s".formatted(mutant().id(), file(), line(), progress);
    }

    /** The miss with all that was learned. */
    Miss outcome() {
        return miss.with(
                miss.result()
                        .with(MutantResult.INPUTS, inputs.isEmpty() ? null : inputs)
                        .with(MutantResult.SUGGESTED_TEST, proved == null ? null : proved.test())
                        .with(
                                MutantResult.SUGGESTION,
                                proved == null ? null : proved.suggestion()));
    }
}
