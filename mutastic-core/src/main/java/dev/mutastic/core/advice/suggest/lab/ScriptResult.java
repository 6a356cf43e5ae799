package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import java.util.Optional;

/**
 * What came of a script, with and without a mutant.
 *
 * @param reached whether the mutated code ran
 * @param difference its script is cut short at a step that throws, or ends in added accessors
 * @param threwAt the step that threw with no mutant in, or -1
 * @param discarded whether it could not be run, hung with no mutant in, or tried to reach outside
 *     the JVM
 * @param leavesState whether it left static fields or JVM-wide settings changed, with no mutant in,
 *     so that as a test it could break its neighbours
 */
public record ScriptResult(
        Script script,
        boolean reached,
        Optional<Difference> difference,
        int threwAt,
        boolean discarded,
        boolean leavesState) {
    static ScriptResult discarded(Script script) {
        return new ScriptResult(script, false, Optional.empty(), -1, true, false);
    }
}
