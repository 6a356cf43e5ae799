package dev.mutastic.core.run;

import dev.mutastic.core.advice.diagnosis.StoredAdvice;
import dev.mutastic.core.advice.oracle.Assertions;

/**
 * What a run finds out about its misses. With no option set it traces them in passing.
 *
 * @param observe whether to trace each miss thoroughly
 * @param differential whether to list, for each miss, the tests that passed though their trace
 *     changed
 * @param suggest whether to search for a test for each missed or uncovered mutant
 */
public record AdviceSettings(
        Assertions assertions,
        StoredAdvice stored,
        boolean observe,
        boolean differential,
        boolean suggest) {
    /** Whether any of it needs JVMs beyond those of the verdicts. */
    boolean startsJvms() {
        return observe || differential || suggest;
    }
}
