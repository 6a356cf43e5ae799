package dev.mutastic.session.settings;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Glob;
import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.SetupException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Narrows the build's test classes by {@code includeTests} and {@code excludeTests}.
 *
 * @param onlyModule whether the build has no other module, whose tests a glob could be meant for
 * @param excludesFromPit PIT finds tests by itself, so its list repeats what the build excludes
 */
public record TestSelection(
        List<String> includes, List<String> excludes, boolean onlyModule, boolean excludesFromPit) {
    /** Leaves out an execution that has no class left. */
    public List<TestSetup> apply(List<TestSetup> setups, GoalContext context) {
        List<String> all = setups.stream().flatMap(setup -> setup.testClasses().stream()).toList();
        if (onlyModule && !all.isEmpty()) {
            unmatched("includeTests", includes, all, context.tool())
                    .findFirst()
                    .ifPresent(
                            problem -> {
                                throw new SetupException(problem);
                            });
            if (!excludesFromPit) {
                unmatched("excludeTests", excludes, all, context.tool())
                        .forEach(context.notices()::warn);
            }
        }
        return setups.stream()
                .map(setup -> setup.selecting(this::selects))
                .filter(setup -> !setup.testClasses().isEmpty())
                .toList();
    }

    public boolean selects(String testClass) {
        return (includes.isEmpty() || includes.stream().anyMatch(glob -> matches(glob, testClass)))
                && excludes.stream().noneMatch(glob -> matches(glob, testClass));
    }

    private static Stream<String> unmatched(
            String parameter, List<String> globs, List<String> all, BuildTool tool) {
        return globs.stream()
                .filter(glob -> all.stream().noneMatch(testClass -> matches(glob, testClass)))
                .map(
                        glob ->
                                tool.say(
                                        "The glob \"%s\" in mutastic.%s matches none of the test classes that {RUNNER} runs.%s\nGlobs match the whole name, with its package, and * crosses dots.",
                                        glob, parameter, Nearest.hint(glob, all)));
    }

    private static boolean matches(String glob, String testClass) {
        return Glob.all(List.of(glob)).stream().anyMatch(parsed -> parsed.matchesClass(testClass));
    }
}
