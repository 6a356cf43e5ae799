package dev.mutastic.session.goal;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.ReactorRun;
import dev.mutastic.aggregator.Reports;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.core.project.ShutdownHook;
import dev.mutastic.session.job.CurrentResults;
import dev.mutastic.session.job.Gates;
import dev.mutastic.session.job.IncludeGlobs;
import dev.mutastic.session.job.ModuleJob;
import dev.mutastic.session.job.OnlyHelp;
import dev.mutastic.session.job.ResultFolders;
import dev.mutastic.session.job.UntilReported;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.settings.GoalContext;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The goal {@code run}, whole or in steps. Each gives the line to fail the build with, if any. */
public record RunGoal(GoalContext context) {
    public Optional<String> whole() {
        Project project = context.project();
        if (!project.isMerged()) {
            return takesPart(project.current()) ? alone(project.current()) : Optional.empty();
        }
        context.withCode().forEach(this::discardResults);
        ReactorRun run =
                new ReactorRun(
                        ResultFolders.merged(context, context.withCode()),
                        Gates.of(project),
                        context.formatOfRun(),
                        context.console());
        List<ModuleJob> jobs = CurrentResults.jobs(context);
        context.withCode().stream()
                .filter(
                        module ->
                                jobs.stream()
                                        .noneMatch(job -> job.module().id().equals(module.id())))
                .forEach(module -> run.passOver(module.id()));
        ShutdownHook end = SharedRun.onShutdown(run::stop, context.notices());
        try {
            jobs.forEach(
                    job ->
                            UntilReported.run(
                                    () -> run.execute(job.module().id(), job.files(), job::run)));
        } finally {
            end.close();
        }
        checkWhole();
        return UntilReported.get(run::finish)
                .flatMap(GateOutcome::failure)
                .map(failure -> OnlyHelp.addTo(failure, context, jobs));
    }

    /** Whether the module is to run. If so, its last results are deleted. */
    public boolean takesPart(ProjectModule module) {
        if (ModuleJob.passOver(context, module)) {
            return false;
        }
        discardResults(module);
        return true;
    }

    /** With a report and a verdict for this module alone. */
    public Optional<String> alone(ProjectModule module) {
        Format format = context.format();
        return ModuleJob.prepareToRun(context, module)
                .flatMap(
                        job ->
                                job.runAlone(format)
                                        .failure()
                                        .map(
                                                failure ->
                                                        OnlyHelp.addTo(
                                                                failure, context, List.of(job))));
    }

    public void begin(Predicate<String> due) {
        new SharedRun(context).begin(due);
    }

    public BooleanSupplier reportOnShutdown() {
        return new SharedRun(context).reportOnShutdown();
    }

    public void passOver(ProjectModule module) {
        new SharedRun(context).passOver(module);
    }

    /** Runs the module as a part of the merged run. */
    public void part(ProjectModule module) {
        ModuleJob.prepareToRun(context, module)
                .ifPresentOrElse(
                        job -> {
                            UntilReported.run(() -> new SharedRun(context).execute(job));
                            if (job.request().narrowing().only() != null) {
                                askedOf().add(job);
                            }
                        },
                        () -> passOver(module));
    }

    public Optional<String> finish() {
        checkWhole();
        List<ModuleJob> asked =
                askedOf().stream()
                        .filter(ModuleJob.class::isInstance)
                        .map(ModuleJob.class::cast)
                        .toList();
        return new SharedRun(context)
                .finish()
                .map(
                        failure ->
                                asked.size() == askedOf().size()
                                        ? OnlyHelp.addTo(failure, context, asked)
                                        : failure);
    }

    /**
     * A build that stops before the run starts must not leave the last results to pass for its own.
     */
    private void discardResults(ProjectModule module) {
        ResultFolders.run(context, module, Reports.NONE).discardResults();
    }

    private void checkWhole() {
        new IncludeGlobs(context.project()).check();
        if (!context.project().isWhole()) {
            context.notices().info("This build leaves modules out, and so does its verdict.");
        }
    }

    /** The jobs that ran with {@code only}. One of another copy of our classes is of no use. */
    private Queue<Object> askedOf() {
        return context.project().shared().value("asked of", ConcurrentLinkedQueue::new);
    }
}
