package dev.mutastic.core.advice.suggest;

import dev.mutastic.core.advice.suggest.proof.ProofResult;
import dev.mutastic.core.advice.suggest.write.Draft;
import dev.mutastic.core.engine.NewTestChecker;
import dev.mutastic.core.mutants.Mutant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drafts of one kind for one mutant, which are tried in turn until one is proved. */
final class DraftQueue {
    private final Mutant mutant;
    private final List<String> results = new ArrayList<>();
    private List<Draft> untried = List.of();
    private Supplier<List<Draft>> writing = List::of;
    private @Nullable Draft proved;
    private String progress = "not searched";
    private @Nullable Throwable trouble;

    DraftQueue(Mutant mutant) {
        this.mutant = mutant;
    }

    Mutant mutant() {
        return mutant;
    }

    /** The next to prove. */
    Optional<Draft> draft() {
        return untried.stream().findFirst();
    }

    /** The one after that. */
    Optional<Draft> spare() {
        return untried.stream().skip(1).findFirst();
    }

    Optional<Draft> proved() {
        return Optional.ofNullable(proved);
    }

    Optional<Throwable> trouble() {
        return Optional.ofNullable(trouble);
    }

    String progress() {
        return progress;
    }

    /** Writes the drafts, and says whether there are any. */
    boolean write(Supplier<List<Draft>> drafts) {
        writing = drafts;
        untried = drafts.get();
        return !untried.isEmpty();
    }

    /** Writes them once more, under the names that are free now. */
    void writeAgain() {
        untried = untried.isEmpty() ? untried : writing.get();
    }

    void proofEnded(ProofResult result) {
        Draft draft = untried.get(0);
        if (result instanceof ProofResult.Again again) {
            untried = Stream.concat(Stream.of(again.draft()), untried.stream().skip(1)).toList();
            return;
        }
        proved = result instanceof ProofResult.Proved sound ? sound.draft() : null;
        Optional<String> fault =
                result instanceof ProofResult.Failed failed
                        ? Optional.of(failed.fault())
                        : Optional.empty();
        // The build's filter may leave a new class out.
        boolean filteredOut =
                draft.target().isNew() && fault.equals(Optional.of(NewTestChecker.NOT_RUN));
        // The same code in another class would not catch the mutant either.
        boolean hopeless =
                fault.filter(words -> words.startsWith("did not catch")).isPresent()
                        && !filteredOut
                        && draft.fix() == null
                        && untried.stream()
                                .skip(1)
                                .noneMatch(next -> next.target().equals(draft.target()));
        untried = fault.isEmpty() || hopeless ? List.of() : untried.subList(1, untried.size());
        results.add(
                "%s (%s#%s: %s)"
                        .formatted(
                                fault.orElse("proved"),
                                draft.target().simpleName(),
                                draft.test().name(),
                                draft.test().call()));
        progress = String.join(", then ", results);
    }

    void ended(String where) {
        progress = where;
        untried = List.of();
    }

    void broke(Throwable cause) {
        trouble = cause;
        ended("failed: " + cause);
    }
}
