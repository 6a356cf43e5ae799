package dev.mutastic.session.settings;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.core.engine.workers.WorkerPool;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Notices;
import dev.mutastic.session.project.Output;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.project.Settings;
import java.nio.file.Path;
import java.util.List;

/** What one call of a session works with. */
public record GoalContext(
        Project project, Output output, Cancellation cancellation, WorkerPool pool) {
    public Notices notices() {
        return output.notices();
    }

    public Console console() {
        return output.console();
    }

    public BuildTool tool() {
        return project.tool();
    }

    /** Those of the command itself. */
    public Settings settings() {
        return project.current().settings();
    }

    /** The folder that holds {@code .mutastic}. */
    public Path root() {
        return project.current().root();
    }

    /** The format that the command itself asks for. */
    public Format format() {
        return output.format(settings());
    }

    /** The format that {@code run} would have, wherever in the build it is set. */
    public Format formatOfRun() {
        return output.format(deciding("format", "human"));
    }

    /**
     * Where a parameter that holds for the whole build is read: in the top module, or, if that
     * leaves it at its default, in the first module with code.
     */
    public Settings deciding(String name, String byDefault) {
        Settings top = project.top().settings();
        if (!top.list(name).stream().allMatch(byDefault::equals)) {
            return top;
        }
        return withCode().stream().findFirst().map(ProjectModule::settings).orElse(top);
    }

    /** The modules in this build that have code. */
    public List<ProjectModule> withCode() {
        return project.modules().stream().filter(ProjectModule::hasCode).toList();
    }
}
