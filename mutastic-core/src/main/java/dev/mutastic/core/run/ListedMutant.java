package dev.mutastic.core.run;

import dev.mutastic.events.Location;
import dev.mutastic.events.Mutation;

/**
 * A mutant that has not been run.
 *
 * @param location its file is relative to the module's folder
 * @param skipped whether a run would leave it out of the score
 */
public record ListedMutant(
        String module,
        String id,
        String fingerprint,
        String operator,
        Location location,
        Mutation mutation,
        boolean skipped) {}
