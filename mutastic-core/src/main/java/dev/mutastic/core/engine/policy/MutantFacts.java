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
 * @param restartsWork whether a restarted application is worth trying before a new JVM
 * @param checksInOrder whether a catch by a test that inherits state is repeated in suite order
 */
public record MutantFacts(
        int number,
        MutantCoverage coverage,
        TestUnits tests,
        List<TestUnit> likeliest,
        boolean loadersWork,
        boolean restartsWork,
        boolean checksInOrder) {}
