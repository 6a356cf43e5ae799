package dev.mutastic.maven;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.JsonLinesView;
import dev.mutastic.aggregator.console.OracleNotes;
import dev.mutastic.aggregator.store.OracleGraphFile;
import dev.mutastic.core.advice.oracle.OracleAnalysis;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.events.OracleGraph;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.job.CurrentResults;
import dev.mutastic.maven.job.ModuleJob;
import dev.mutastic.maven.job.Replays;
import dev.mutastic.maven.settings.Parameters;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugins.annotations.Mojo;

/** Grades every test's assertions. It compiles, but runs no test and no mutant. */
@Mojo(name = "oracles", aggregator = true, threadSafe = true)
public final class OraclesMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Build build, Parameters parameters, Console console)
            throws LifecycleExecutionException {
        Format format = Replays.format(build);
        List<ModuleJob> jobs = CurrentResults.jobs(build);
        if (jobs.isEmpty()) {
            build.notices()
                    .warn("There is no test to grade: every module is skipped or has no code.");
            return Optional.empty();
        }
        List<OraclesFinished> modules = jobs.stream().map(OraclesMojo::grade).toList();
        OracleTotals totals =
                modules.stream()
                        .map(module -> module.get(OraclesFinished.ORACLES))
                        .reduce(OracleTotals::plus)
                        .orElseThrow();
        OracleGraph graph =
                OracleGraph.merge(
                        modules.stream().map(module -> module.get(OraclesFinished.GRAPH)).toList());
        OracleGraphFile file = fileIn(CurrentResults.merged(build, jobs).buildDirectory());
        if (!file.equals(fileIn(jobs.get(0).files().buildDirectory()))) {
            file.write(graph);
        }
        if (format == Format.JSONL) {
            new JsonLinesView(console).accept(OraclesFinished.of(totals, graph));
        } else {
            OracleNotes.show(totals, file.path(), console, format == Format.AGENT);
        }
        return Optional.empty();
    }

    private static OraclesFinished grade(ModuleJob job) {
        RunRequest request = job.request();
        OraclesFinished findings =
                OracleAnalysis.of(
                                request.layout(),
                                CompiledClasses.read(request.layout().classes()),
                                request.testSetups(),
                                job.oracleSettings())
                        .findings();
        fileIn(job.files().buildDirectory()).write(findings.get(OraclesFinished.GRAPH));
        return findings;
    }

    private static OracleGraphFile fileIn(Path buildDirectory) {
        return new OracleGraphFile(buildDirectory.resolve("mutastic"));
    }
}
