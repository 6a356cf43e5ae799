package dev.mutastic.session.review;

import dev.mutastic.core.review.check.EarlyRun;
import dev.mutastic.events.model.review.ChangedFile;
import java.util.List;

/** The pass with no mutant in that the stage Mutation begins with, lent to the stage Test. */
@FunctionalInterface
interface SharedPass {
    /**
     * @param sources the files to be mutated, all of one module
     * @param chosen that module's test classes which the change can affect
     */
    EarlyRun.Passed run(List<ChangedFile> sources, List<String> chosen);
}
