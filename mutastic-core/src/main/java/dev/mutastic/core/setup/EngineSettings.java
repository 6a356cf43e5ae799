package dev.mutastic.core.setup;

/**
 * How mutants are run.
 *
 * @param workers how many test JVMs run side by side
 * @param timeoutFactor scales every step budget and time limit; 1 by default
 * @param skipFailingTests go on without the tests that fail with no mutant in
 */
public record EngineSettings(
        int workers,
        Isolation isolation,
        double timeoutFactor,
        boolean skipFailingTests,
        Rechecks rechecks) {}
