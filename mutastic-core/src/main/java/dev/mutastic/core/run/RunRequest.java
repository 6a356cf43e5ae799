package dev.mutastic.core.run;

import dev.mutastic.core.setup.SuggestSettings;
import dev.mutastic.core.model.SetupException;
import dev.mutastic.core.mutant.MutantSelection;
import dev.mutastic.core.setup.EngineSettings;
import dev.mutastic.core.setup.ModuleLayout;
import dev.mutastic.core.setup.TestSetup;
import java.util.List;

/**
 * Everything that a run of one module needs.
 *
 * @param testSetups one for each execution of Surefire; empty if the module has no tests
 * @param everyTestLeftOut whether {@code includeTests} and {@code excludeTests} left none of them
 * @param threshold the score to reach, a whole percentage
 */
public record RunRequest(
        ModuleLayout layout,
        List<TestSetup> testSetups,
        boolean everyTestLeftOut,
        MutantSelection selection,
        Narrowing narrowing,
        EngineSettings engine,
        int threshold,
        CommandLine commands,
        SuggestSettings suggest) {
    public RunRequest {
        if (threshold < 0 || threshold > 100) {
            throw new SetupException(
                    "The threshold %s is not a percentage.\nSet mutastic.threshold to a whole number from 0 to 100."
                            .formatted(threshold));
        }
    }
}
