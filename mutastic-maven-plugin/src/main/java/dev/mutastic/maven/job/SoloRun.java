package dev.mutastic.maven.job;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.settings.Parameters;
import java.util.List;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;

/** The {@code run} goal in a module that has a report and a verdict of its own. */
public final class SoloRun {
    private SoloRun() {}

    /** Gives the line to fail the build with, if any. */
    public static Optional<String> take(Build build, Parameters parameters, Console console)
            throws LifecycleExecutionException {
        Format format = Format.parse(parameters.text("format").orElseThrow());
        return ModuleJob.prepare(build, parameters)
                .flatMap(
                        job ->
                                job.runAlone(format, console)
                                        .failure()
                                        .map(
                                                failure ->
                                                        OnlyHelp.addTo(
                                                                failure, build, List.of(job))));
    }
}
