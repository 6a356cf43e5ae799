package dev.mutastic.session.goal;

import dev.mutastic.aggregator.Format;
import dev.mutastic.session.job.CurrentResults;
import dev.mutastic.session.job.Gates;
import dev.mutastic.session.job.ModuleJob;
import dev.mutastic.session.job.ResultFolders;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.settings.GoalContext;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Merges finished modules, or shards, into one verdict and one set of reports. */
public record AggregateGoal(GoalContext context) {
    public Optional<String> run(Optional<String> shards) {
        Project project = context.project();
        Format format = context.format();
        // A top module may skip for itself alone, so its setting cannot switch off the others'
        // gate.
        List<ProjectModule> modules =
                context.withCode().stream().filter(module -> !module.settings().skipped()).toList();
        if (modules.isEmpty() && (shards.isEmpty() || context.settings().skipped())) {
            return skipped();
        }
        if (shards.isPresent()) {
            List<ProjectModule> all =
                    project.allModules().stream().filter(ProjectModule::hasCode).toList();
            return ResultFolders.merged(context, project.isMerged() ? all : modules)
                    .ofShards(
                            project.top().baseDirectory().resolve(shards.get()),
                            Gates.of(project),
                            format,
                            context.console())
                    .failure();
        }
        if (project.isMerged()) {
            ResultFolders.merged(context, modules).discardResults();
        }
        List<ModuleJob> jobs = due(CurrentResults.jobs(context));
        return jobs.isEmpty()
                ? skipped()
                : CurrentResults.merge(context, jobs, format, context.console()).failure();
    }

    /**
     * Where the ordinary build runs the mutants of some modules, it leaves no results in the
     * others.
     */
    private List<ModuleJob> due(List<ModuleJob> jobs) {
        if (jobs.stream().noneMatch(job -> job.module().runsInBuild())) {
            return jobs;
        }
        List<ModuleJob> due = new ArrayList<>();
        for (ModuleJob job : jobs) {
            if (job.module().runsInBuild()
                    || Files.exists(ResultFolders.events(job.files().buildDirectory()))) {
                due.add(job);
            } else {
                context.notices()
                        .info(
                                context.tool()
                                        .say(
                                                "%s is left out: it does not {BIND}, and has no results.",
                                                job.module().name()));
            }
        }
        return due;
    }

    private Optional<String> skipped() {
        context.notices()
                .info("There is nothing to aggregate: every module is skipped or has no code.");
        return Optional.empty();
    }
}
