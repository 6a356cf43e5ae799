package dev.mutastic.aggregator.merge;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.ModuleStart;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A stream on disk, known by its first event.
 *
 * @param name what messages call it
 * @param rebase for a module's own stream; none for one that is merged already
 */
record Part(Path file, String name, RunStarted started, @Nullable Rebase rebase) {
    /**
     * @throws IOException with words that follow the file's name, if it does not start as a run
     *     does
     */
    static RunStarted startOf(Path file) throws IOException {
        // Latin-1 keeps each byte as it is, and leaves decoding to the JSON parser.
        try (BufferedReader lines = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Event<?> event =
                        line.isBlank()
                                ? null
                                : EventJson.fromLine(line.getBytes(StandardCharsets.ISO_8859_1));
                if (event instanceof RunStarted started) {
                    return started;
                }
                if (event != null) {
                    break;
                }
            }
        } catch (JsonProcessingException e) {
            throw new IOException("is cut short or damaged: its first line is no whole event", e);
        } catch (IOException e) {
            throw new IOException("cannot be read: " + e, e);
        }
        throw new IOException("is cut short: it does not start with run-started");
    }

    /** Empty for a stream that does not say what it ran on. */
    static List<ModuleStart> modulesOf(RunStarted started) {
        RunIdentity identity = started.get(RunStarted.IDENTITY);
        return identity == null
                ? Objects.requireNonNullElse(started.get(RunStarted.MODULES), List.of())
                : List.of(new ModuleStart(identity, started.get(RunStarted.SHARE)));
    }

    List<ModuleStart> modules() {
        return modulesOf(started);
    }
}
