package dev.mutastic.core.advice.suggest;

import dev.mutastic.core.advice.suggest.proof.Proof.Candidate;
import dev.mutastic.core.advice.suggest.proof.ProofResult;
import dev.mutastic.core.advice.suggest.write.Draft;
import dev.mutastic.core.advice.suggest.write.Stubs;
import dev.mutastic.events.SuggestedTest;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The whole copy of a test, which is proved beside the cut one under another name. A cut copy often
 * fails, and a second round would cost a JVM and a run of the class.
 */
record SpareDraft(DraftQueue queue, Draft draft, Candidate candidate) {
    private static final String SUFFIX = "_whole";

    static Optional<SpareDraft> of(DraftQueue queue) {
        Draft first = queue.draft().orElseThrow();
        // A stub that Mockito finds unused would fail the other drafts too.
        return queue.spare()
                .filter(spare -> spare.target().equals(first.target()))
                .filter(spare -> spare.test().name().equals(first.test().name()))
                .filter(spare -> !Stubs.areIn(spare.test()))
                .map(
                        spare ->
                                new SpareDraft(
                                        queue,
                                        spare,
                                        new Candidate(queue.mutant(), renamed(spare))));
    }

    /** What its proof says of the draft itself, if that has become the queue's next. */
    Optional<ProofResult> verdict(@Nullable ProofResult result) {
        if (!queue.draft().equals(Optional.of(draft))) {
            return Optional.empty();
        } else if (result instanceof ProofResult.Proved proved
                && proved.draft().equals(candidate.draft())) {
            return Optional.of(new ProofResult.Proved(draft));
        }
        return Optional.ofNullable(result).filter(ProofResult.Failed.class::isInstance);
    }

    private static Draft renamed(Draft draft) {
        SuggestedTest test = draft.test();
        Pattern declared = Pattern.compile("\\b" + Pattern.quote(test.name()) + "(?=\\s*\\()");
        String name = test.name() + SUFFIX;
        String quoted = Matcher.quoteReplacement(name);
        return draft.withTest(
                SuggestedTest.of(
                                test.testClass(),
                                name,
                                declared.matcher(test.code()).replaceFirst(quoted),
                                test.call(),
                                test.today(),
                                test.withMutant())
                        .withTidy(
                                declared.matcher(test.shownCode()).replaceFirst(quoted),
                                test.shownImports()));
    }
}
