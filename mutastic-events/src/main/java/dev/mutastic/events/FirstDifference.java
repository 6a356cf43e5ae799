package dev.mutastic.events;

import org.jspecify.annotations.Nullable;

/**
 * The first value that a mutant changed in a passing test or, if it changed none, the first branch.
 *
 * @param place as in {@code Order.java:12}
 * @param subject as in {@code Order.total}, or {@code the result of Order.total()}
 * @param today null if it happens only with the mutant
 * @param withMutant null if it happens only today
 */
public record FirstDifference(
        String test,
        String place,
        String subject,
        @Nullable String today,
        @Nullable String withMutant) {}
