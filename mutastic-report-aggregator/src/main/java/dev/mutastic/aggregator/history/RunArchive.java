package dev.mutastic.aggregator.history;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.Status;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A stored run: one zip, so that it is replaced in one step and damage shows. Beside the whole
 * stream it holds a summary, which spares every run reading the last one's events.
 */
final class RunArchive {
    private static final String VERSION = "1";
    private static final String FORMAT = "format";
    private static final String STARTED = "run-started.json";
    private static final String FINISHED = "run-finished.json";
    private static final String RESULTS = "results";

    private RunArchive() {}

    static void write(
            RunStarted started,
            Map<String, LastRun.Result> results,
            RecordedRun run,
            OutputStream output)
            throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(output)) {
            zip.setLevel(Deflater.BEST_SPEED);
            put(zip, FORMAT, VERSION.getBytes(StandardCharsets.UTF_8));
            put(zip, STARTED, EventJson.toLine(started));
            put(zip, FINISHED, EventJson.toLine(run.finished()));
            put(zip, RESULTS, bytesOf(results));
            zip.putNextEntry(new ZipEntry(RunRecorder.FILE_NAME));
            run.copyTo(zip);
        }
    }

    /**
     * @throws IOException if the file is damaged or in another format
     */
    static LastRun read(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (!Arrays.equals(entry(zip, FORMAT), VERSION.getBytes(StandardCharsets.UTF_8))) {
                throw new IOException("another version of Mutastic stored it in another format");
            }
            if (EventJson.fromLine(entry(zip, STARTED)) instanceof RunStarted started
                    && EventJson.fromLine(entry(zip, FINISHED)) instanceof RunFinished finished) {
                RunIdentity identity = started.get(RunStarted.IDENTITY);
                if (identity != null) {
                    return new LastRun(identity, finished, resultsOf(entry(zip, RESULTS)));
                }
            }
            throw new IOException("it does not describe a run");
        } catch (JsonProcessingException | IllegalArgumentException e) {
            throw new IOException("it is damaged", e);
        }
    }

    /** Those lines of the run's stream that are wanted. */
    static List<String> events(Path file, Predicate<String> wanted) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry entry = zip.getEntry(RunRecorder.FILE_NAME);
            if (entry == null) {
                throw new IOException("it lacks its events");
            }
            try (BufferedReader lines =
                    new BufferedReader(
                            new InputStreamReader(
                                    zip.getInputStream(entry), StandardCharsets.UTF_8))) {
                return lines.lines().filter(wanted).toList();
            }
        }
    }

    private static void put(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(bytes);
    }

    private static byte[] entry(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException("it lacks the entry " + name);
        }
        try (InputStream input = zip.getInputStream(entry)) {
            byte[] bytes = input.readAllBytes();
            CRC32 crc = new CRC32();
            crc.update(bytes);
            if (crc.getValue() != entry.getCrc()) {
                throw new IOException("it is damaged");
            }
            return bytes;
        }
    }

    private static byte[] bytesOf(Map<String, LastRun.Result> results) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(bytes);
        for (Map.Entry<String, LastRun.Result> result : results.entrySet()) {
            data.writeUTF(result.getKey());
            data.writeUTF(result.getValue().status().name());
            data.writeUTF(Objects.requireNonNullElse(result.getValue().caughtBy(), ""));
        }
        return bytes.toByteArray();
    }

    private static Map<String, LastRun.Result> resultsOf(byte[] bytes) throws IOException {
        Map<String, LastRun.Result> results = new HashMap<>();
        DataInputStream data = new DataInputStream(new ByteArrayInputStream(bytes));
        while (data.available() > 0) {
            String fingerprint = data.readUTF();
            Status status = Status.valueOf(data.readUTF());
            String test = data.readUTF();
            results.put(fingerprint, new LastRun.Result(status, test.isEmpty() ? null : test));
        }
        return results;
    }
}
