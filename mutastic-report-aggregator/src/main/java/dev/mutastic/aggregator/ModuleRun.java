package dev.mutastic.aggregator;

import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.HumanView;
import dev.mutastic.aggregator.console.View;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.aggregator.history.RunHistory;
import dev.mutastic.aggregator.history.StoredRuns;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.model.SetupException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One module's run as its user sees it: the console, the files and the verdict.
 *
 * @param baseDirectory what the events' source files are relative to
 * @param buildDirectory the module's {@code target}; the files go in its folder {@code mutastic}
 */
public record ModuleRun(
        Path baseDirectory,
        Path buildDirectory,
        Charset sourceEncoding,
        Supplier<List<Path>> sourceFolders,
        StoredRuns stored,
        Reports reports) {
    /**
     * Shows and stores a run. The last run's files go first, and this run's appear only once it has
     * finished, {@code events.jsonl} last of all.
     *
     * @param run gives a sink the events of one whole run
     * @throws SetupException if the run throws it, or the files cannot be written
     */
    public GateOutcome execute(Consumer<EventSink> run, Gate gate, Format format, Console console) {
        return execute(run, gate, format.view(console, sources()), console);
    }

    /**
     * Stores a run that is only the means to another answer. People see its progress and its
     * warnings, and programs nothing.
     */
    public void refresh(Consumer<EventSink> run, Gate gate, Format format, Console console) {
        View view =
                format == Format.HUMAN || format == Format.GITHUB
                        ? HumanView.withoutFindings(console, sources())
                        : event -> {};
        execute(run, gate, view, console);
    }

    /** Deletes the last run's files, so that nobody takes them for those of a run that fails. */
    public void discardResults() {
        publication().discard();
    }

    GateOutcome execute(Consumer<EventSink> run, Gate gate, View view, Console console) {
        discardResults();
        if (gate.failOnNew().isPresent()) {
            new BaselineFile(stored.root()).accepted().ifPresent(view::passOver);
        }
        RunHistory history = new RunHistory(stored);
        return publication()
                .publish(
                        sink -> run.accept(history.before(sink)),
                        gate::judge,
                        view,
                        console,
                        history::store);
    }

    Sources sources() {
        return new Sources(baseDirectory, Map.of("", sourceEncoding), sourceFolders);
    }

    private Publication publication() {
        return new Publication(
                buildDirectory.resolve("mutastic"), stored.root(), sources(), reports);
    }
}
