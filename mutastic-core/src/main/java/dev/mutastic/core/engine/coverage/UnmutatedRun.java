package dev.mutastic.core.engine.coverage;

import dev.mutastic.worker.protocol.Failure;
import java.util.List;
import java.util.Set;

/**
 * The outcome of running a suite with no mutant in.
 *
 * @param serial false if the tests only pass side by side, as the project runs them
 * @param flaky tests that failed and then passed, which are left out
 * @param failing tests that failed twice, which are left out at the user's wish
 * @param threads where the threads that the tests left running started
 * @param slowestSetUpNanos the longest that anything took but a test itself, such as a context's
 *     start
 */
public record UnmutatedRun(
        Coverage coverage,
        EnteredCode entered,
        VaryingMarks marks,
        int jdk,
        boolean serial,
        List<Failure> flaky,
        List<Failure> failing,
        Set<String> threads,
        boolean readsInput,
        boolean readsAdders,
        List<String> statistics,
        long slowestSetUpNanos) {}
