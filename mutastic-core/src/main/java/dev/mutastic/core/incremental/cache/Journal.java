package dev.mutastic.core.incremental.cache;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * One run's decisions as they come, for the next run if this one is stopped. Each line is a
 * checksum and JSON: first the {@link StoreContents} with no entry, then a {@link Line} at a time.
 */
final class Journal implements AutoCloseable {
    private static final int SUM_LENGTH = 8;

    /**
     * A decision, or the tests whose catches no longer count.
     *
     * @param parts the hashes of the parts that were numbered since the line before
     */
    record Line(@Nullable StoredVerdict entry, List<String> flaky, Map<String, Long> parts) {}

    private final Writer writer;

    Journal(Path file, StoreContents heading) throws IOException {
        writer = Files.newBufferedWriter(file);
        write(heading);
    }

    /** Reads up to the first damaged line. Empty if that is the heading. */
    static Optional<StoreContents> read(Path file) throws IOException {
        List<String> lines =
                new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                        .lines()
                        .takeWhile(Journal::isWhole)
                        .map(line -> line.substring(SUM_LENGTH))
                        .toList();
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        StoreContents heading = StoreContents.JSON.readValue(lines.get(0), StoreContents.class);
        List<StoredVerdict> entries = new ArrayList<>();
        Set<String> flaky = new HashSet<>();
        Map<String, Long> parts = new LinkedHashMap<>();
        for (String text : lines.subList(1, lines.size())) {
            Line line = StoreContents.JSON.readValue(text, Line.class);
            Optional.ofNullable(line.entry()).ifPresent(entries::add);
            flaky.addAll(line.flaky());
            parts.putAll(line.parts());
        }
        entries.removeIf(entry -> entry.caught() != null && flaky.contains(entry.caught().test()));
        return Optional.of(
                new StoreContents(
                        heading.format(),
                        heading.module(),
                        heading.environment(),
                        parts,
                        entries,
                        null,
                        null));
    }

    void append(Line line) throws IOException {
        write(line);
    }

    @Override
    public void close() throws IOException {
        writer.close();
    }

    private void write(Object value) throws IOException {
        String json =
                new String(StoreContents.JSON.writeValueAsBytes(value), StandardCharsets.UTF_8);
        writer.write(sumOf(json) + json + "\n");
        writer.flush();
    }

    private static boolean isWhole(String line) {
        return line.length() > SUM_LENGTH && line.startsWith(sumOf(line.substring(SUM_LENGTH)));
    }

    private static String sumOf(String json) {
        CRC32 crc = new CRC32();
        crc.update(json.getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
