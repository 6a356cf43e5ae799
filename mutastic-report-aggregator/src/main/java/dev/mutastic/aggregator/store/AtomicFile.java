package dev.mutastic.aggregator.store;

import dev.mutastic.core.model.SetupException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** A file that appears whole under its name, or not at all. Closing it unpublished discards it. */
public final class AtomicFile implements Closeable {
    private final Path target;
    private final Path draft;
    private @Nullable OutputStream output;
    private boolean published;

    public AtomicFile(Path target) {
        this.target = target;
        // Always the same name, so that the next run replaces what a killed one left.
        this.draft = target.resolveSibling("." + target.getFileName() + ".part");
    }

    public static SetupException cannotWrite(Path path, IOException cause) {
        return new SetupException(
                "Cannot write the results to %s: %s.\nCheck that the folder is writable and the disk has room, then run again."
                        .formatted(path, cause),
                cause);
    }

    public Path target() {
        return target;
    }

    public OutputStream output() throws IOException {
        if (output == null) {
            Files.createDirectories(target.toAbsolutePath().getParent());
            draft.toFile().deleteOnExit();
            output = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16);
        }
        return output;
    }

    public void publish() throws IOException {
        output().close();
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        published = true;
    }

    /** Where the bytes that have been flushed are now. */
    Path current() {
        return published ? target : draft;
    }

    @Override
    public void close() throws IOException {
        if (!published) {
            try {
                if (output != null) {
                    output.close();
                }
            } finally {
                Files.deleteIfExists(draft);
            }
        }
    }
}
