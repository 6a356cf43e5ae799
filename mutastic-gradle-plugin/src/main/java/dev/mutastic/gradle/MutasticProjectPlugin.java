package dev.mutastic.gradle;

import java.util.List;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.provider.Provider;
import org.gradle.build.event.BuildEventsListenerRegistry;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/** Adds the extension and the tasks to one project. */
public class MutasticProjectPlugin implements Plugin<Project> {
    static final String EXTENSION = "mutastic";
    static final String OPERATORS = "mutasticOperators";

    private final BuildEventsListenerRegistry events;

    @Inject
    public MutasticProjectPlugin(BuildEventsListenerRegistry events) {
        this.events = events;
    }

    @Override
    public void apply(Project project) {
        // Another copy of this class may have been here.
        if (project.getExtensions().findByName(EXTENSION) != null) {
            return;
        }
        MutasticExtension extension =
                project.getExtensions().create(EXTENSION, MutasticExtension.class);
        extension
                .getEngineClassPath()
                .from((Callable<Object>) () -> EngineClassPath.of(project, EngineClassPath.ENGINE));
        extension
                .getServerClassPath()
                .from((Callable<Object>) () -> EngineClassPath.of(project, EngineClassPath.SERVER));
        project.getConfigurations()
                .register(
                        OPERATORS,
                        operators -> {
                            operators.setDescription("Libraries that add mutation operators.");
                            operators.setCanBeConsumed(false);
                        });
        Provider<?> shared = SharedBuild.of(project, events);
        project.getTasks()
                .register(
                        DescribeModuleTask.NAME,
                        DescribeModuleTask.class,
                        task -> {
                            task.setDescription(
                                    "Compiles the project's tests, and tells Mutastic how they run.");
                            task.share(shared);
                            task.getProjectPath().set(project.getPath());
                            task.getParts()
                                    .set(
                                            project.provider(
                                                    () -> new CompiledParts(project).describe()));
                            task.dependsOn(
                                    (Callable<Object>)
                                            () -> new CompiledParts(project).dependencies());
                        });
        for (Goal goal : Goal.values()) {
            project.getTasks()
                    .register(
                            goal.task,
                            MutasticTask.class,
                            task -> setUp(task, goal, extension, shared));
        }
        project.getPlugins()
                .withType(
                        LifecycleBasePlugin.class,
                        base ->
                                project.getTasks()
                                        .named(LifecycleBasePlugin.CHECK_TASK_NAME)
                                        .configure(
                                                check ->
                                                        check.dependsOn(
                                                                (Callable<Object>)
                                                                        () -> gate(project))));
    }

    private static void setUp(
            MutasticTask task, Goal goal, MutasticExtension extension, Provider<?> shared) {
        task.setGroup("mutation testing");
        task.setDescription(goal.description);
        task.share(shared);
        task.getGoal().set(goal.name());
        task.getEngineClassPath()
                .from(
                        goal.isOfServer()
                                ? extension.getServerClassPath()
                                : extension.getEngineClassPath());
        TaskOrder.arrange(task, goal);
    }

    private static List<String> gate(Project project) {
        ProjectCode code = new ProjectCode(project);
        boolean judged =
                code.hasCode()
                        || code.unsupportedKind().isPresent()
                        || !project.getSubprojects().isEmpty();
        return judged && new ProjectSettings(project).hasGate()
                ? List.of(Goal.RUN.task)
                : List.of();
    }
}
