package dev.mutastic.core.review;

import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.TestResult;
import java.util.List;

/** Runs the tests that a change can affect. */
@FunctionalInterface
public interface TestStage {
    /**
     * Check has passed, but perhaps in an earlier build: this compiles whatever it needs.
     *
     * @param mutatedNext the files that Mutation will take if the tests pass
     */
    TestResult test(ChangeSet change, List<ChangedFile> mutatedNext);
}
