package dev.mutastic.server.build;

import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes files that appear whole, and that only their owner can read. */
final class OwnerFiles {
    private OwnerFiles() {}

    static void write(Path file, String text, boolean executable) {
        try {
            // A temporary file is its owner's alone from the start.
            Path draft =
                    Files.createTempFile(
                            Files.createDirectories(file.resolveSibling("")), ".", ".draft");
            try {
                Files.writeString(draft, text).toFile().setExecutable(executable);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot write %s: %s.\nCheck that the folder is writable and the disk has room."
                            .formatted(file, e),
                    e);
        }
    }
}
