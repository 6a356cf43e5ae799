package dev.mutastic.session.goal;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.JsonLinesView;
import dev.mutastic.aggregator.console.OracleNotes;
import dev.mutastic.aggregator.store.OracleGraphFile;
import dev.mutastic.core.advice.oracle.OracleAnalysis;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.events.OracleGraph;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.session.job.CurrentResults;
import dev.mutastic.session.job.ModuleJob;
import dev.mutastic.session.settings.GoalContext;
import java.nio.file.Path;
import java.util.List;

/** Grades every test's assertions, and runs none. */
public record OraclesGoal(GoalContext context) {
    public void run() {
        Format format = context.formatOfRun();
        List<ModuleJob> jobs = CurrentResults.jobs(context);
        if (jobs.isEmpty()) {
            context.notices()
                    .warn("There is no test to grade: every module is skipped or has no code.");
            return;
        }
        List<OraclesFinished> modules = jobs.stream().map(OraclesGoal::grade).toList();
        OracleTotals totals =
                modules.stream()
                        .map(module -> module.get(OraclesFinished.ORACLES))
                        .reduce(OracleTotals::plus)
                        .orElseThrow();
        OracleGraph graph =
                OracleGraph.merge(
                        modules.stream().map(module -> module.get(OraclesFinished.GRAPH)).toList());
        OracleGraphFile file = fileIn(CurrentResults.merged(context, jobs).buildDirectory());
        if (!file.equals(fileIn(jobs.get(0).files().buildDirectory()))) {
            file.write(graph);
        }
        if (format == Format.JSONL) {
            new JsonLinesView(context.console()).accept(OraclesFinished.of(totals, graph));
        } else {
            OracleNotes.show(totals, file.path(), context.console(), format == Format.AGENT);
        }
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
