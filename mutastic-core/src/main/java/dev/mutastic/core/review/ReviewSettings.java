package dev.mutastic.core.review;

import dev.mutastic.core.engine.request.CommandLine;
import java.util.Locale;

/**
 * What the user asks of a review.
 *
 * @param gate the mutation score to reach, a whole percentage
 * @param context a hash of all besides the files that the stages' results depend on
 * @param commands how to spell other goals
 * @param again how to spell this review
 */
public record ReviewSettings(
        boolean includeMutation,
        boolean includePacket,
        Cost maxCost,
        int gate,
        boolean dryRun,
        String context,
        CommandLine commands,
        CommandLine again) {

    /** What a stage costs: compiling is low, running tests medium, and running mutants high. */
    public enum Cost {
        LOW,
        MEDIUM,
        HIGH;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
