package dev.mutastic.core.engine.verdict;

import dev.mutastic.events.FlakyEvidence;
import java.util.List;
import java.util.Map;

/**
 * What an engine's run took.
 *
 * @param jdk the Java feature release that the tests ran on
 * @param failing the tests that always failed with no mutant in, and were left out
 * @param flaky the tests that failed, then passed, with no mutant in, and were left out
 * @param tailNanos what each mutant took in the survivor tail, by fingerprint
 */
public record EngineSummary(
        int jdk,
        int tests,
        int workers,
        int workersStarted,
        long coverageMs,
        List<String> failing,
        List<String> flaky,
        List<FlakyEvidence> flakyEvidence,
        Map<String, Long> tailNanos) {}
