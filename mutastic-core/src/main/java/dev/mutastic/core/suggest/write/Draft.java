package dev.mutastic.core.suggest.write;

import dev.mutastic.core.event.SuggestedTest;
import dev.mutastic.core.event.Suggestion;
import org.jspecify.annotations.Nullable;

/** A test that is written, and has yet to be compiled and run. */
public record Draft(Target target, SuggestedTest test, @Nullable Suggestion suggestion) {}
