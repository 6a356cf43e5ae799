package dev.mutastic.gradle;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.gradle.api.Project;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.api.services.BuildService;
import org.gradle.api.services.BuildServiceParameters;
import org.gradle.build.event.BuildEventsListenerRegistry;
import org.gradle.tooling.events.FinishEvent;
import org.gradle.tooling.events.OperationCompletionListener;

/** What the tasks of one build share. Gradle lets one of them use it at a time. */
public abstract class SharedBuild
        implements BuildService<SharedBuild.Values>,
                Supplier<Map<String, Object>>,
                OperationCompletionListener {
    static final String OUTLINES = "outlines";
    static final String STARTED = "started";

    private final Map<String, Object> state = new ConcurrentHashMap<>();

    /** What is known once the build is configured. */
    public interface Values extends BuildServiceParameters {
        /** As JSON: by the name of each goal that is due, its {@link BuildOutline}. */
        Property<String> getOutlines();
    }

    static Provider<?> of(Project project, BuildEventsListenerRegistry events) {
        var services = project.getGradle().getSharedServices();
        String name = "dev.mutastic";
        boolean first = services.getRegistrations().findByName(name) == null;
        Property<String> outlines = project.getObjects().property(String.class);
        Provider<SharedBuild> service =
                services.registerIfAbsent(
                        name,
                        SharedBuild.class,
                        spec -> {
                            spec.getMaxParallelUsages().set(1);
                            spec.getParameters().getOutlines().set(outlines);
                        });
        if (first) {
            project.getGradle()
                    .getTaskGraph()
                    .whenReady(
                            graph -> {
                                Map<String, Object> due =
                                        BuildOutline.ofEachGoal(
                                                project.getRootProject(), graph.getAllTasks());
                                outlines.set(due.isEmpty() ? "{}" : LateValues.json(due));
                                if (!due.isEmpty()) {
                                    events.onTaskCompletion(service);
                                }
                            });
        }
        return service;
    }

    @Override
    public Map<String, Object> get() {
        state.putIfAbsent(OUTLINES, getParameters().getOutlines().get());
        state.putIfAbsent(STARTED, System.currentTimeMillis());
        return state;
    }

    /** Gradle does not tell a plugin when the build began, so its first task stands for that. */
    @Override
    public void onFinish(FinishEvent event) {
        state.merge(
                STARTED,
                event.getResult().getStartTime(),
                (one, other) -> Math.min((Long) one, (Long) other));
    }
}
