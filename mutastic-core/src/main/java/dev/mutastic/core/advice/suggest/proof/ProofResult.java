package dev.mutastic.core.advice.suggest.proof;

import dev.mutastic.core.advice.suggest.write.Draft;

/** What came of proving a draft. */
public sealed interface ProofResult {
    /** It holds, as this draft: without its tidy form, if only that does not compile. */
    record Proved(Draft draft) implements ProofResult {}

    /** Something is wrong with it. */
    record Failed(String fault) implements ProofResult {}

    /** It has been mended, or another draft was in its way: this one is to be proved. */
    record Again(Draft draft) implements ProofResult {}
}
