package dev.mutastic.maven;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.MergedRun;
import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.aggregator.queue.MissQueue;
import dev.mutastic.events.MutantResult;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.ignore.Proposals;
import dev.mutastic.maven.job.CurrentMisses;
import dev.mutastic.maven.job.CurrentResults;
import dev.mutastic.maven.job.ModuleJob;
import dev.mutastic.maven.settings.Parameters;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Shows the most useful test to write next. Runs first if the results are missing or stale. */
@Mojo(name = "next", aggregator = true, threadSafe = true)
public final class NextMojo extends MutasticMojo {
    /** How many items to show, spread over methods and files. */
    @Parameter(property = "mutastic.top", defaultValue = "1")
    String top;

    @Override
    Optional<String> execute(Build build, Parameters parameters, Console console)
            throws LifecycleExecutionException {
        Format format = Format.parse(parameters.text("format").orElseThrow());
        int count = parameters.wholeNumber("top", 1, Integer.MAX_VALUE).orElse(1);
        Optional<Predicate<MutantResult>> baseline =
                new BaselineFile(ProjectRoot.of(build)).accepted();
        List<ModuleJob> jobs = CurrentResults.jobs(build);
        if (jobs.isEmpty()) {
            build.notices().warn("There is no queue: every module is skipped or has no code.");
            return Optional.empty();
        }
        MergedRun merged = CurrentResults.merged(build, jobs);
        CurrentMisses misses = CurrentMisses.of(build, jobs, merged, format, console);
        MissQueue queue =
                MissQueue.of(
                        misses.missed(),
                        misses.uncovered(),
                        baseline,
                        Proposals.waiting(build, merged.sources()));
        List<Item> shown = misses.withTests(queue.top(count));
        format.show(shown, queue.finished(shown.size()), console, merged.sources());
        return Optional.empty();
    }
}
