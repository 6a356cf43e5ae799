package dev.mutastic.gradle;

import java.io.File;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.gradle.api.Project;

/**
 * The projects that one goal is for.
 *
 * @param top the one that Gradle was started on, which gets the merged results
 * @param asked those that the command names, with their tasks or through one above them
 */
record ProjectChoice(Project top, Set<Project> asked) {
    /**
     * @param withTask those whose task for the goal is due
     */
    static ProjectChoice of(Project root, List<Project> withTask) {
        Set<Project> asked = new TreeSet<>(withTask);
        for (Project project : withTask) {
            // A project with no code stands for those below it, unless the command chooses among
            // them.
            if (!new ProjectCode(project).hasCode()
                    && Collections.disjoint(project.getSubprojects(), withTask)) {
                asked.addAll(withPlugin(project));
            }
        }
        Project started = started(root);
        return new ProjectChoice(
                started.getAllprojects().containsAll(asked) ? started : root, asked);
    }

    List<Project> mutated() {
        return asked.stream().filter(project -> new ProjectCode(project).hasCode()).toList();
    }

    /** A top project with nothing to mutate takes part, as its files bear on all the others. */
    Set<Project> selected() {
        Set<Project> selected = new TreeSet<>(mutated());
        if (!new ProjectSettings(top).hasPlugin()
                || !(new ProjectCode(top).hasCode() || unsupported().contains(top))) {
            selected.add(top);
        }
        return selected;
    }

    /** Why the goal fails at once, rather than pass with nothing judged. */
    Optional<String> refusal() {
        List<Project> unsupported = unsupported();
        if (unsupported.isEmpty()) {
            return mutated().isEmpty()
                            && !asked.stream()
                                    .allMatch(project -> new ProjectSettings(project).flag("skip"))
                    ? Optional.of(
                            "There is nothing to mutate: neither %s nor a project below it has Java or Kotlin code for the JVM.\nApply dev.mutastic to a project that has the plugin java or org.jetbrains.kotlin.jvm."
                                    .formatted(asked.iterator().next().getDisplayName()))
                    : Optional.empty();
        }
        return unsupported.stream()
                .filter(project -> mutated().isEmpty() || new ProjectSettings(project).hasOwnGate())
                .findFirst()
                .map(
                        project ->
                                cannotServe(project)
                                        + "\nMove the code to mutate into a project with the plugin java or org.jetbrains.kotlin.jvm, or set mutastic.skip in this one.");
    }

    List<String> warnings() {
        return unsupported().stream()
                .map(project -> cannotServe(project) + " It is left out of the verdict.")
                .toList();
    }

    /** What to put before a task's name, so that a command is for the same projects. */
    List<String> scopes() {
        List<Project> unnamed = withPlugin(started(top.getRootProject()));
        return unnamed.containsAll(asked)
                        && unnamed.stream()
                                .allMatch(
                                        project ->
                                                asked.contains(project)
                                                        || !new ProjectCode(project).hasCode())
                ? List.of("")
                : mutated().stream()
                        .map(project -> project.getParent() == null ? ":" : project.getPath() + ":")
                        .toList();
    }

    private List<Project> unsupported() {
        return asked.stream()
                .filter(
                        project ->
                                new ProjectCode(project).unsupportedKind().isPresent()
                                        && !new ProjectSettings(project).flag("skip"))
                .toList();
    }

    private static String cannotServe(Project project) {
        return "Mutastic cannot test %s, which is %s."
                .formatted(
                        project.getDisplayName(),
                        new ProjectCode(project).unsupportedKind().orElseThrow());
    }

    private static List<Project> withPlugin(Project above) {
        return above.getAllprojects().stream()
                .filter(project -> new ProjectSettings(project).hasPlugin())
                .toList();
    }

    private static Project started(Project root) {
        File folder = root.getGradle().getStartParameter().getCurrentDir();
        return root.getAllprojects().stream()
                .filter(project -> project.getProjectDir().equals(folder))
                .findFirst()
                .orElse(root);
    }
}
