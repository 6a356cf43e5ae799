package dev.mutastic.core.engine.policy;

import dev.mutastic.core.engine.coverage.MutantCoverage;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import java.util.List;

/**
 * What is known of a mutant before its first trial.
 *
 * @param number the mutant's, as the switch knows it
 * @param likeliest the tests that are worth trying first, the best first. None is left out.
 * @param loadersWork whether a new class loader can stand in for a new JVM
 * @param restartSaves the nanoseconds of the application's first start, or 0 if it is not to be
 *     restarted
 * @param checksInOrder whether a catch by a test that inherits state is repeated in suite order
 */
public record MutantFacts(
        int number,
        MutantCoverage coverage,
        TestUnits tests,
        List<TestUnit> likeliest,
        boolean loadersWork,
        long restartSaves,
        boolean checksInOrder) {}
