package dev.mutastic.maven.job;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.MergedRun;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.TestClassPath;
import dev.mutastic.maven.reactor.Gates;
import dev.mutastic.maven.reactor.ResultFolders;
import dev.mutastic.maven.settings.Parameters;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.project.MavenProject;

/**
 * The results of the whole build for today's code and settings.
 *
 * @param events one finished stream, merged if the build has several modules
 * @param root what its source files are relative to
 * @param modules what each module in it ran on. One that is skipped or left out is not among them.
 */
public record CurrentResults(Path events, Path root, List<RunIdentity> modules) {

    /**
     * Compiles every module, and runs those whose results are missing or stale. No gate fails. For
     * a goal with {@code aggregator = true}, which needs no {@code requiresDependencyResolution}.
     *
     * @return empty if every module is skipped
     */
    public static Optional<CurrentResults> of(Build build, Format format, Console console)
            throws LifecycleExecutionException {
        List<ModuleJob> jobs = jobs(build);
        if (jobs.isEmpty()) {
            return Optional.empty();
        }
        for (ModuleJob job : jobs) {
            if (!job.hasFreshResults()) {
                announceRun(job);
                job.runAlone(format, console);
            }
        }
        MergedRun merged = merged(build, jobs);
        List<RunIdentity> today = jobs.stream().map(ModuleJob::identity).toList();
        mergeQuietly(build, jobs);
        return Optional.of(
                new CurrentResults(
                        ResultFolders.events(merged.buildDirectory()), merged.root(), today));
    }

    static void announceRun(ModuleJob job) {
        job.build()
                .notices()
                .info(
                        "Running %s first, as its results are missing or stale."
                                .formatted(job.request().layout().name()));
    }

    /** Brings a reactor's merged files up to date with its modules'. */
    static void mergeQuietly(Build build, List<ModuleJob> jobs) {
        if (Modules.isReactor(build.session())) {
            PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
            merged(build, jobs)
                    .ofModules(
                            jobs.stream().map(ModuleJob::identity).toList(),
                            Gates.of(build),
                            Format.HUMAN,
                            new Console(
                                    nowhere, nowhere, Path.of("").toAbsolutePath(), false, false));
        }
    }

    /** Compiles the build's modules, and gives those that {@code run} would not pass over. */
    public static List<ModuleJob> jobs(Build build) throws LifecycleExecutionException {
        List<Build> taking = new ArrayList<>();
        for (MavenProject project : List.copyOf(build.session().getProjects())) {
            Build module = Modules.runIn(build, project);
            if (!new ModulePreparation(module).passOver(Parameters.quietly(module))) {
                taking.add(TestClassPath.resolve(module));
            }
        }
        // Only now, since a module may take tests from a later one.
        List<ModuleJob> jobs = new ArrayList<>();
        for (Build module : taking) {
            ModuleJob.prepare(module, Parameters.quietly(module)).ifPresent(jobs::add);
        }
        return jobs;
    }

    public static MergedRun merged(Build build, List<ModuleJob> jobs) {
        return ResultFolders.merged(
                build, jobs.stream().map(job -> job.build().project()).toList());
    }
}
