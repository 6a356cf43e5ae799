package dev.mutastic.gradle;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.tasks.testing.Test;

/** Puts a goal's task after all that the goal needs, in whichever project. */
final class TaskOrder {
    private TaskOrder() {}

    /** The first of a goal's tasks does the work of all, so each waits for every project. */
    static void arrange(MutasticTask task, Goal goal) {
        Project project = task.getProject();
        Set<Project> all = project.getRootProject().getAllprojects();
        task.dependsOn(
                (Callable<Object>)
                        () ->
                                compilesNothing(task, goal)
                                        ? List.of()
                                        : describing(needed(project)));
        task.mustRunAfter(
                (Callable<Object>)
                        () ->
                                describing(
                                        all.stream()
                                                .filter(each -> each.getState().getExecuted())));
        // Tests that run meanwhile could take our tests' ports and files.
        task.mustRunAfter(
                (Callable<Object>)
                        () ->
                                all.stream()
                                        .map(
                                                each ->
                                                        each.getTasks()
                                                                .withType(Test.class)
                                                                .named("test"::equals))
                                        .toList());
        // Another suite may well depend on check, and so on this task.
        task.shouldRunAfter(
                (Callable<Object>)
                        () ->
                                all.stream()
                                        .map(each -> each.getTasks().withType(Test.class))
                                        .toList());
    }

    private static boolean compilesNothing(MutasticTask task, Goal goal) {
        return goal == Goal.AGGREGATE
                && (task.hasOption("fromShards")
                        || !new ProjectSettings(task.getProject()).text("fromShards").isEmpty());
    }

    /** A project with no code stands for those below it. */
    private static Stream<Project> needed(Project project) {
        Set<Project> mutated =
                new ProjectCode(project).hasCode() ? Set.of(project) : project.getAllprojects();
        List<Project> borrowing =
                mutated.stream()
                        .filter(each -> !new ProjectSettings(each).text("testsFrom").isEmpty())
                        .toList();
        if (borrowing.isEmpty()) {
            return mutated.stream();
        }
        Set<Project> all = project.getRootProject().getAllprojects();
        // With configuration on demand, this configures them.
        describing(all.stream());
        return Stream.concat(
                mutated.stream(),
                all.stream().filter(other -> new ProjectCode(other).usesAnyOf(borrowing)));
    }

    private static List<Task> describing(Stream<Project> projects) {
        return projects.flatMap(
                        each ->
                                Stream.ofNullable(
                                        each.getRootProject()
                                                .getTasks()
                                                .findByPath(
                                                        each.absoluteProjectPath(
                                                                DescribeModuleTask.NAME))))
                .toList();
    }
}
