package dev.mutastic.core.engine.request;

import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.FirstRunListener;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.Glob;
import dev.mutastic.events.model.SetupException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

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
        SuggestSettings suggest,
        Ignores ignores) {
    public RunRequest {
        if (threshold < 0 || threshold > 100) {
            throw new SetupException(
                    "The threshold %s is not a percentage.\nSet mutastic.threshold to a whole number from 0 to 100."
                            .formatted(threshold));
        }
    }

    /** Looks for mutants only in the top-level classes of these; with none, in all as before. */
    public RunRequest within(List<String> classNames) {
        List<String> tops =
                classNames.stream()
                        .map(name -> name.replaceFirst("(?<=[^.])\\$[^.]*$", ""))
                        .distinct()
                        .toList();
        if (tops.isEmpty()
                || Glob.all(selection.includes()).stream().anyMatch(Glob::isExact)
                || !tops.stream().allMatch(Glob.classFilter(selection.includes(), List.of()))) {
            return this;
        }
        return with(selection.including(tops), narrowing, engine);
    }

    /** Runs every mutant of these classes, and no other. */
    public RunRequest ofWholeClasses(List<String> classNames) {
        return with(selection.including(classNames), Narrowing.NONE, engine);
    }

    /** Runs just these mutants, which the module is thought to have. */
    public RunRequest replaying(MutantIds ids, EngineSettings settings) {
        return with(selection, new Narrowing(null, ids, null, true, null), settings);
    }

    /** Runs just the mutants with these fingerprints, which may be very many. */
    public RunRequest choosing(Set<String> fingerprints) {
        return with(selection, new Narrowing(null, null, null, false, fingerprints), engine);
    }

    public RunRequest endingOn(Cancellation cancellation) {
        return with(selection, narrowing, engine.endingOn(cancellation));
    }

    public RunRequest seenBy(FirstRunListener witness) {
        return with(selection, narrowing, engine.seenBy(witness));
    }

    private RunRequest with(MutantSelection mutants, Narrowing taken, EngineSettings settings) {
        return new RunRequest(
                layout,
                testSetups,
                everyTestLeftOut,
                mutants,
                taken,
                settings,
                threshold,
                commands,
                suggest,
                ignores);
    }

    /** Where the classes are that the tests load, apart from the module's own. */
    public List<Path> otherRoots() {
        return testSetups().stream()
                .flatMap(setup -> setup.projectRoots().stream())
                .filter(root -> !layout().classes().contains(root))
                .distinct()
                .toList();
    }
}
