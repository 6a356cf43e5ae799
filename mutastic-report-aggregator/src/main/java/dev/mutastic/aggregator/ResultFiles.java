package dev.mutastic.aggregator;

import dev.mutastic.aggregator.report.MutatedFile;
import dev.mutastic.aggregator.report.ReportInput;
import dev.mutastic.aggregator.report.ReportWriter;
import dev.mutastic.aggregator.report.Telemetry;
import dev.mutastic.aggregator.store.OracleGraphFile;
import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.events.model.AtomicFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files in a module's {@code target/mutastic}, which appear only once all are written. */
final class ResultFiles implements Closeable {
    private record Draft(AtomicFile file, Report.Opener opener) {}

    private final Path folder;
    private final AtomicFile events;
    private final boolean listsMutants;
    private final List<Draft> drafts = new ArrayList<>();
    private long writingSince;

    ResultFiles(Path folder, Reports reports) {
        this.folder = folder;
        this.events = new AtomicFile(folder.resolve(RunRecorder.FILE_NAME));
        this.listsMutants = !reports.chosen().isEmpty();
        reports.chosen().forEach(report -> add(report.fileName(), report.opener()));
        if (reports.telemetry()) {
            add(
                    Telemetry.JSON_NAME,
                    (input, out) -> () -> Telemetry.writeJson(input.run(), writingMs(), out));
            add(Telemetry.CSV_NAME, (input, out) -> () -> Telemetry.writeCsv(input.run(), out));
        }
    }

    static void discard(Path folder) throws IOException {
        deleteAllBut(List.of(), folder);
    }

    void add(OraclesFinished oracles) {
        add(OracleGraphFile.NAME, (input, out) -> () -> oracles.writeGraphTo(out));
    }

    AtomicFile events() {
        return events;
    }

    List<Path> paths() {
        return Stream.concat(Stream.of(events), drafts.stream().map(Draft::file))
                .map(AtomicFile::target)
                .toList();
    }

    /** Each source and each result is read once, however many reports there are. */
    void write(ReportInput input, Optional<ReportWriter> shown) throws IOException {
        writingSince = System.nanoTime();
        List<ReportWriter> writers = new ArrayList<>();
        // The telemetry says how long the others took.
        List<ReportWriter> last = new ArrayList<>();
        for (Draft draft : drafts) {
            (draft.file().target().endsWith(Telemetry.JSON_NAME) ? last : writers)
                    .add(draft.opener().open(input, draft.file().output()));
        }
        writers.addAll(last);
        shown.ifPresent(writers::add);
        boolean wanted = listsMutants || shown.isPresent();
        for (String name : wanted ? input.run().files() : List.<String>of()) {
            MutatedFile file =
                    new MutatedFile(
                            name,
                            input.sources().textOf(name),
                            input.run().mutantsIn(name, status -> true));
            for (ReportWriter writer : writers) {
                writer.add(file);
            }
        }
        for (ReportWriter writer : writers) {
            writer.finish();
        }
    }

    /** The events go last: whoever finds them finds the reports too, and none of another run. */
    void publish() throws IOException {
        deleteAllBut(paths(), folder);
        for (Draft draft : drafts) {
            draft.file().publish();
        }
        events.publish();
    }

    @Override
    public void close() throws IOException {
        try (events) {
            for (Draft draft : drafts) {
                draft.file().close();
            }
        }
    }

    private long writingMs() {
        return (System.nanoTime() - writingSince) / 1_000_000;
    }

    private void add(String name, Report.Opener opener) {
        drafts.add(new Draft(new AtomicFile(folder.resolve(name)), opener));
    }

    private static void deleteAllBut(List<Path> kept, Path folder) throws IOException {
        List<String> names =
                new ArrayList<>(
                        List.of(
                                RunRecorder.FILE_NAME,
                                OracleGraphFile.NAME,
                                Telemetry.JSON_NAME,
                                Telemetry.CSV_NAME));
        for (Report report : Report.values()) {
            names.add(report.fileName());
        }
        for (String name : names) {
            if (!kept.contains(folder.resolve(name))) {
                Files.deleteIfExists(folder.resolve(name));
            }
        }
    }
}
