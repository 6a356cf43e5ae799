package dev.mutastic.core.review;

import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.CheckResult;

/** Compiles the project, and says what the compiler and the oracles find in the changed files. */
@FunctionalInterface
public interface CheckStage {
    /** A compile error is a blocker in the result, and no exception. */
    CheckResult check(ChangeSet change);
}
