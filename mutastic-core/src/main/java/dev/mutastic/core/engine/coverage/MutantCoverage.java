package dev.mutastic.core.engine.coverage;

import java.util.List;
import java.util.Optional;

/**
 * What the coverage pass shows of one mutant. Tests are in Surefire's order.
 *
 * @param need the least fresh state in which its code runs as it does in the suite
 * @param reaching the tests that run its code
 * @param infected those in which it computes something else, or may. No other can be the first to
 *     notice it.
 * @param boundToReach those in which it is sure to compute something else, from the suite's state
 * @param candidates the tests that are worth trying first, in any order
 * @param affectedThroughState if it needs fresh state, the tests that could be the first to notice
 *     it. Empty if there is no telling.
 * @param initialiserWork if class initialisers are all the one-time code that runs it
 * @param timesReached how often the suite runs its code, if that is needed: 0 unless it takes a new
 *     JVM
 * @param unprobed whether its method is too large to say when it runs
 * @param annotation whether it removes an annotation, which no switch can do
 * @param plain the tests that must meet it in plain class files
 */
public record MutantCoverage(
        Freshness need,
        List<TestUnit> reaching,
        List<TestUnit> infected,
        List<TestUnit> boundToReach,
        List<TestUnit> candidates,
        Optional<List<TestUnit>> affectedThroughState,
        Optional<InitialiserWork> initialiserWork,
        long timesReached,
        boolean unprobed,
        boolean annotation,
        PlainTests plain) {}
