package dev.mutastic.core.verdict;

import java.util.List;

/**
 * What an engine's run took.
 *
 * @param jdk the Java feature release that the tests ran on
 * @param flaky the tests that failed, then passed, with no mutant in, and were left out
 */
public record EngineSummary(
        int jdk, int tests, int workers, int workersStarted, long coverageMs, List<String> flaky) {}
