package dev.mutastic.events.model.review;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a review decided and found. A stage that did not run has no result.
 *
 * @param decisions one for each stage, in their order
 * @param gate the mutation score to reach, a whole percentage
 * @param blockers those of every stage, and of the gate
 * @param repeats how many reviews in a row before this one ended on the same blockers
 */
public record ReviewReport(
        ChangeSet change,
        List<Decision> decisions,
        @Nullable CheckResult check,
        @Nullable TestResult test,
        @Nullable MutationResult mutation,
        int gate,
        List<Blocker> blockers,
        int repeats,
        boolean dryRun,
        Classification classification) {}
