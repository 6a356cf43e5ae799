package dev.mutastic.aggregator.store;

import dev.mutastic.events.model.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A project's {@code .mutastic/state}, which outlasts {@code mvn clean} and is never committed.
 *
 * @param root the project's topmost folder
 */
public record StateFolder(Path root) {
    public Path path() {
        return root.resolve(".mutastic").resolve("state");
    }

    /** Makes the folder if it is missing, and hides it from git. */
    public Path create() throws IOException {
        Path file = path().resolve(".gitignore");
        if (!Files.exists(file)) {
            try (AtomicFile ignore = new AtomicFile(file)) {
                ignore.output().write("*\n".getBytes(StandardCharsets.UTF_8));
                ignore.publish();
            }
        }
        return path();
    }
}
