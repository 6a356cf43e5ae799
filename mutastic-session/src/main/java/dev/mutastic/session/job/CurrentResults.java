package dev.mutastic.session.job;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.MergedRun;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.session.project.Output;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.settings.Caches;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.SharedBudget;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The results of the whole build for today's code and settings. */
public final class CurrentResults {
    private CurrentResults() {}

    /** Compiles the build's modules, and gives those that {@code run} would not pass over. */
    public static List<ModuleJob> jobs(GoalContext context) {
        List<ProjectModule> taking = new ArrayList<>();
        for (ProjectModule module : context.project().modules()) {
            context.cancellation().check();
            if (!ModuleJob.passOver(context, module)) {
                module.compile();
                taking.add(module);
            }
        }
        // Only now, since a module may take tests from a later one.
        List<ModuleJob> jobs = new ArrayList<>();
        for (ProjectModule module : taking) {
            ModuleJob.prepare(context, module, Caches.transcript(module, context.notices()))
                    .ifPresent(jobs::add);
        }
        return jobs;
    }

    /**
     * Runs the modules whose results are missing or stale, and gives the stream of all. No gate
     * fails.
     */
    public static Path refresh(GoalContext context, List<ModuleJob> jobs, Format format) {
        for (ModuleJob job : jobs) {
            if (!job.hasFreshResults()) {
                announceRun(job);
                job.runAlone(format);
            }
            new SharedBudget(context).passOver(job.module());
        }
        mergeQuietly(context, jobs);
        return ResultFolders.events(merged(context, jobs).buildDirectory());
    }

    public static MergedRun merged(GoalContext context, List<ModuleJob> jobs) {
        return ResultFolders.merged(context, jobs.stream().map(ModuleJob::module).toList());
    }

    /** Merges and judges the modules' results on disk. */
    public static GateOutcome merge(
            GoalContext context, List<ModuleJob> jobs, Format format, Console console) {
        return merged(context, jobs)
                .ofModules(
                        jobs.stream().map(ModuleJob::identity).toList(),
                        Gates.of(context.project()),
                        format,
                        console);
    }

    static void announceRun(ModuleJob job) {
        job.context()
                .notices()
                .info(
                        "Running %s first, as its results are missing or stale."
                                .formatted(job.request().layout().name()));
    }

    /** Brings the merged files up to date with the modules'. */
    static void mergeQuietly(GoalContext context, List<ModuleJob> jobs) {
        if (context.project().isMerged()) {
            merge(context, jobs, Format.HUMAN, Output.nowhere(context.tool()));
        }
    }
}
