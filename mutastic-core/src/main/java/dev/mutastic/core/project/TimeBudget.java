package dev.mutastic.core.project;

import java.util.function.LongSupplier;

/**
 * The time that a module's run may take.
 *
 * @param nanosLeft until the tests must stop, for the reports to be written in time
 * @param share the part, from 0 to 1, that the module's trials get of the time that is left once
 *     its tests have passed
 */
public record TimeBudget(LongSupplier nanosLeft, double share) {}
