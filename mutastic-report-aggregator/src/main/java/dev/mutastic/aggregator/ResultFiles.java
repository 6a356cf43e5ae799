package dev.mutastic.aggregator;

import dev.mutastic.aggregator.report.MutationJson;
import dev.mutastic.aggregator.report.Telemetry;
import dev.mutastic.aggregator.store.AtomicFile;
import dev.mutastic.aggregator.store.OracleGraphFile;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.core.event.OraclesFinished;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The files in a module's {@code target/mutastic}, which appear only once all are written. */
final class ResultFiles implements Closeable {
    private static final List<String> NAMES =
            List.of(
                    RunRecorder.FILE_NAME,
                    MutationJson.FILE_NAME,
                    OracleGraphFile.NAME,
                    Telemetry.JSON_NAME,
                    Telemetry.CSV_NAME);

    private interface Writer {
        void write(RecordedRun run, OutputStream output) throws IOException;
    }

    private record Report(AtomicFile file, Writer writer) {}

    private final Path folder;
    private final AtomicFile events;
    private final List<Report> reports = new ArrayList<>();

    ResultFiles(Path folder, Sources sources, boolean telemetry) {
        this.folder = folder;
        this.events = new AtomicFile(folder.resolve(RunRecorder.FILE_NAME));
        add(MutationJson.FILE_NAME, (run, output) -> MutationJson.write(run, sources, output));
        if (telemetry) {
            add(Telemetry.JSON_NAME, Telemetry::writeJson);
            add(Telemetry.CSV_NAME, Telemetry::writeCsv);
        }
    }

    static void discard(Path folder) throws IOException {
        for (String name : NAMES) {
            Files.deleteIfExists(folder.resolve(name));
        }
    }

    void add(OraclesFinished oracles) {
        add(OracleGraphFile.NAME, (run, output) -> oracles.writeGraphTo(output));
    }

    AtomicFile events() {
        return events;
    }

    List<Path> paths() {
        return Stream.concat(Stream.of(events), reports.stream().map(Report::file))
                .map(AtomicFile::target)
                .toList();
    }

    void write(RecordedRun run) throws IOException {
        for (Report report : reports) {
            report.writer().write(run, report.file().output());
        }
    }

    /** The events go last: whoever finds them finds the reports too. */
    void publish() throws IOException {
        for (Report report : reports) {
            report.file().publish();
        }
        events.publish();
    }

    @Override
    public void close() throws IOException {
        try (events) {
            for (Report report : reports) {
                report.file().close();
            }
        }
    }

    private void add(String name, Writer writer) {
        reports.add(new Report(new AtomicFile(folder.resolve(name)), writer));
    }
}
