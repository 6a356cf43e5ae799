package dev.mutastic.core.review;

import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.MutationResult;
import java.util.List;

/** Runs the mutants of whole source files. */
@FunctionalInterface
public interface MutationStage {
    MutationResult mutate(List<ChangedFile> sources);
}
