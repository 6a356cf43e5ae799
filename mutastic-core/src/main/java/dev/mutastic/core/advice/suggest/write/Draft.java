package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.Suggestion;
import org.jspecify.annotations.Nullable;

/**
 * A test that is written, and has yet to be compiled and run.
 *
 * @param fix for a copy of a test with one more assertion, how to add that to the test itself
 */
public record Draft(
        Target target, SuggestedTest test, @Nullable Suggestion suggestion, @Nullable String fix) {
    public Draft(Target target, SuggestedTest test, @Nullable Suggestion suggestion) {
        this(target, test, suggestion, null);
    }

    /** Whether a person would sooner keep this test than another that catches the same mutant. */
    public boolean readsBetterThan(Draft other) {
        return Flaws.in(this) + Flaws.MARGIN < Flaws.in(other);
    }

    public Draft withTest(SuggestedTest other) {
        return new Draft(target, other, suggestion, fix);
    }
}
