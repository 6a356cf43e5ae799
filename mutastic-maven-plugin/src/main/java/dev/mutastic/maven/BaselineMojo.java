package dev.mutastic.maven;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.baseline.BaselineUpdate;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.events.EventReader;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.job.CurrentResults;
import dev.mutastic.maven.settings.Parameters;
import java.util.List;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Records the mutants that no test catches in .mutastic/baseline.yaml, for failOnNew. Runs first if
 * the results are missing or stale.
 */
@Mojo(name = "baseline", aggregator = true, threadSafe = true)
public final class BaselineMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Build build, Parameters parameters, Console console)
            throws LifecycleExecutionException {
        Format format = Format.parse(parameters.text("format").orElseThrow());
        BaselineFile file = new BaselineFile(ProjectRoot.of(build));
        file.check();
        Optional<CurrentResults> results = CurrentResults.of(build, format, console);
        if (results.isEmpty()) {
            build.notices()
                    .warn("The baseline is left as it is: every module is skipped or has no code.");
            return Optional.empty();
        }
        List<String> lines =
                BaselineUpdate.apply(file, sink -> EventReader.read(results.get().events(), sink));
        switch (format) {
            case HUMAN, GITHUB -> console.say(lines);
            case AGENT -> console.quote(lines);
            case JSONL -> lines.forEach(build.notices()::info);
        }
        return Optional.empty();
    }
}
