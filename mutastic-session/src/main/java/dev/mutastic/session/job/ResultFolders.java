package dev.mutastic.session.job;

import dev.mutastic.aggregator.MergedRun;
import dev.mutastic.aggregator.ModuleRun;
import dev.mutastic.aggregator.Reports;
import dev.mutastic.aggregator.history.StoredRuns;
import dev.mutastic.aggregator.merge.ReactorModule;
import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.settings.GoalContext;
import java.nio.file.Path;
import java.util.List;

/** Where a build's results go. */
public final class ResultFolders {
    private ResultFolders() {}

    public static ReactorModule of(Project project, ProjectModule module) {
        Path built = module.reportsDirectory();
        boolean holdsMerged = project.isMerged() && module.id().equals(project.top().id());
        return new ReactorModule(
                module.id(),
                module.baseDirectory(),
                holdsMerged ? built.resolve("own-module") : built,
                module.sourceEncoding(),
                module::sourceFolders);
    }

    public static ModuleRun run(GoalContext context, ProjectModule module, Reports reports) {
        ReactorModule place = of(context.project(), module);
        return new ModuleRun(
                place.baseDirectory(),
                place.buildDirectory(),
                place.sourceEncoding(),
                place.sourceFolders(),
                new StoredRuns(module.root(), context.notices()),
                reports);
    }

    public static MergedRun merged(GoalContext context, List<ProjectModule> modules) {
        Project project = context.project();
        return new MergedRun(
                project.top().name(),
                root(project),
                project.top().reportsDirectory(),
                modules.stream().map(module -> of(project, module)).toList(),
                !project.isWhole(),
                Reports.parse(
                        context.deciding("reports", "all").list("reports"),
                        context.deciding("telemetry", "false").flag("telemetry")));
    }

    /** What the source files in the build's results are relative to. */
    static Path root(Project project) {
        return project.isMerged() ? project.top().root() : project.top().baseDirectory();
    }

    public static Path events(Path buildDirectory) {
        return buildDirectory.resolve("mutastic").resolve(RunRecorder.FILE_NAME);
    }
}
