package dev.mutastic.core.review;

import dev.mutastic.core.model.review.ChangeSet;
import dev.mutastic.core.model.review.TestResult;

/** Runs the tests that a change can affect. */
@FunctionalInterface
public interface TestStage {
    /** Check has passed, but perhaps in an earlier build: this compiles whatever it needs. */
    TestResult test(ChangeSet change);
}
