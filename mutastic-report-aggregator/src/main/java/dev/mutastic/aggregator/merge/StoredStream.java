package dev.mutastic.aggregator.merge;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.mutastic.events.EventReader;
import dev.mutastic.events.ModuleStart;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import java.io.IOException;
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
record StoredStream(Path file, String name, RunStarted started, @Nullable Rebase rebase) {
    /**
     * @throws IOException with words that follow the file's name, if it does not start as a run
     *     does
     */
    static RunStarted startOf(Path file) throws IOException {
        try {
            if (EventReader.find(file, first -> true).orElse(null) instanceof RunStarted started) {
                return started;
            }
        } catch (EventReader.Unreadable e) {
            throw new IOException(
                    e.getCause() instanceof JsonProcessingException
                            ? "is cut short or damaged: its first line is no whole event"
                            : "cannot be read: " + e.getCause(),
                    e);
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
