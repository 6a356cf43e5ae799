package dev.mutastic.events;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.mutastic.events.model.BuildProblem;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads a stored stream, one event in memory at a time. */
public final class EventReader {
    /** The file cannot be read, or a line is broken. */
    public static final class Unreadable extends BuildProblem {
        private static final long serialVersionUID = 1L;

        private final int line;

        private Unreadable(Path file, int line, String fault, IOException cause) {
            super(
                    cause,
                    "Cannot read the results in %s%s: %s.\nTo write them again, run the {GOAL} {RUN}.",
                    file,
                    line == 0 ? "" : ":" + line,
                    fault);
            this.line = line;
        }

        /** From 1; 0 if the file did not open. */
        public int line() {
            return line;
        }
    }

    private EventReader() {}

    /**
     * Hands the sink each event that this release knows.
     *
     * @throws Unreadable if the file cannot be read, or a line is broken
     */
    public static void read(Path file, EventSink sink) {
        find(
                file,
                event -> {
                    sink.accept(event);
                    return false;
                });
    }

    /**
     * Reads as far as the first event that is wanted.
     *
     * @throws Unreadable if the file cannot be read, or a line before that is broken
     */
    public static Optional<Event<?>> find(Path file, Predicate<Event<?>> wanted) {
        int number = 0;
        // Latin-1 keeps each byte as it is, and leaves decoding to the JSON parser.
        try (BufferedReader lines = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                Event<?> event =
                        line.isBlank()
                                ? null
                                : EventJson.fromLine(line.getBytes(StandardCharsets.ISO_8859_1));
                if (event != null && wanted.test(event)) {
                    return Optional.of(event);
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            String cause =
                    e instanceof JsonProcessingException broken
                            ? broken.getOriginalMessage()
                            : e.toString();
            throw new Unreadable(file, number, cause, e);
        }
    }
}
