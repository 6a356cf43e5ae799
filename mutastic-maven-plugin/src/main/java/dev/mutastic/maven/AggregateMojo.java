package dev.mutastic.maven;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.job.CurrentResults;
import dev.mutastic.maven.job.ModuleJob;
import dev.mutastic.maven.reactor.Gates;
import dev.mutastic.maven.reactor.ResultFolders;
import dev.mutastic.maven.settings.Parameters;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** Merges finished modules, or shards, into one verdict and one set of reports. Runs no test. */
@Mojo(name = "aggregate", aggregator = true, threadSafe = true)
public final class AggregateMojo extends MutasticMojo {
    /** A folder that is searched for the streams of shards, to merge those. */
    @Parameter(property = "mutastic.fromShards")
    String fromShards;

    @Override
    Optional<String> execute(Build build, Parameters parameters, Console console)
            throws LifecycleExecutionException {
        Format format = Format.parse(parameters.text("format").orElseThrow());
        Optional<String> shards = parameters.text("fromShards");
        // A top project may skip for itself alone, so its setting cannot switch off the others'
        // gate.
        List<MavenProject> modules =
                build.session().getProjects().stream()
                        .filter(Modules::hasCode)
                        .filter(
                                module ->
                                        !Parameters.quietly(Modules.runIn(build, module)).skipped())
                        .toList();
        if (modules.isEmpty() && (shards.isEmpty() || parameters.skipped())) {
            return skipped(build);
        }
        if (shards.isPresent()) {
            Path folder = Modules.top(build.session()).getBasedir().toPath().resolve(shards.get());
            List<MavenProject> all =
                    build.session().getAllProjects().stream().filter(Modules::hasCode).toList();
            return ResultFolders.merged(build, Modules.isReactor(build.session()) ? all : modules)
                    .ofShards(folder, Gates.of(build), format, console)
                    .failure();
        }
        if (Modules.isReactor(build.session())) {
            ResultFolders.merged(build, modules).discardResults();
        }
        List<ModuleJob> jobs = due(build, CurrentResults.jobs(build));
        if (jobs.isEmpty()) {
            return skipped(build);
        }
        return CurrentResults.merged(build, jobs)
                .ofModules(
                        jobs.stream().map(ModuleJob::identity).toList(),
                        Gates.of(build),
                        format,
                        console)
                .failure();
    }

    /** Where some modules bind the plugin, {@code mvn verify} leaves no results in the others. */
    private static List<ModuleJob> due(Build build, List<ModuleJob> jobs) {
        if (jobs.stream().noneMatch(job -> Modules.bindsRun(job.build()))) {
            return jobs;
        }
        List<ModuleJob> due = new ArrayList<>();
        for (ModuleJob job : jobs) {
            if (Modules.bindsRun(job.build())
                    || Files.exists(ResultFolders.events(job.files().buildDirectory()))) {
                due.add(job);
            } else {
                build.notices()
                        .info(
                                "%s is left out: it does not bind the plugin, and has no results."
                                        .formatted(job.request().layout().name()));
            }
        }
        return due;
    }

    private static Optional<String> skipped(Build build) {
        build.notices()
                .info("There is nothing to aggregate: every module is skipped or has no code.");
        return Optional.empty();
    }
}
