package dev.mutastic.aggregator;

import dev.mutastic.aggregator.gate.Outcome;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.HumanView;
import dev.mutastic.aggregator.console.JsonLinesView;
import dev.mutastic.aggregator.console.View;
import dev.mutastic.aggregator.history.RunHistory;
import dev.mutastic.aggregator.history.StoredRuns;
import dev.mutastic.aggregator.store.AtomicFile;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.core.event.EventSink;
import dev.mutastic.core.event.RunFinished;
import dev.mutastic.core.model.SetupException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * One module's run as its user sees it: the console, the files and the verdict.
 *
 * @param baseDirectory what the events' source files are relative to
 * @param buildDirectory the module's {@code target}; the files go in its folder {@code mutastic}
 * @param telemetry whether to write the timings' own files
 */
public record ModuleRun(
        Path baseDirectory,
        Path buildDirectory,
        Charset sourceEncoding,
        StoredRuns stored,
        boolean telemetry) {
    /**
     * Shows and stores a run. The last run's files go first, and this run's appear only once it has
     * finished, {@code events.jsonl} last of all.
     *
     * @param run gives a sink the events of one whole run
     * @throws SetupException if the run throws it, or the files cannot be written
     */
    public Outcome execute(Consumer<EventSink> run, Gate gate, Format format, Console console) {
        Sources sources = new Sources(baseDirectory, sourceEncoding);
        try {
            discardResults();
            try (View view =
                            format == Format.JSONL
                                    ? new JsonLinesView(console)
                                    : new HumanView(console, sources);
                    ResultFiles files = new ResultFiles(folder(), sources, telemetry)) {
                List<String> reports = files.paths().stream().map(console::nameOf).toList();
                RunRecorder recorder = new RunRecorder(files.events());
                RunHistory history = new RunHistory(stored);
                run.accept(
                        event -> {
                            if (event instanceof RunFinished finished) {
                                recorder.accept(
                                        history.complete(finished)
                                                .with(RunFinished.REPORTS, reports));
                            } else {
                                recorder.accept(event);
                                history.accept(event);
                                view.accept(event);
                            }
                        });
                RecordedRun unjudged = recorder.finish();
                Outcome outcome = gate.judge(unjudged);
                recorder.end(outcome.finished());
                RecordedRun recorded = unjudged.endingWith(outcome.finished());
                files.write(recorded);
                // While the events are still a draft, which no other build can replace.
                history.store(recorded);
                files.publish();
                view.finished(recorded);
                return outcome;
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Deletes the last run's files, so that nobody takes them for those of a run that fails. */
    public void discardResults() {
        try {
            ResultFiles.discard(folder());
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private Path folder() {
        return buildDirectory.resolve("mutastic");
    }

    private SetupException cannotWrite(IOException cause) {
        return AtomicFile.cannotWrite(folder(), cause);
    }
}
