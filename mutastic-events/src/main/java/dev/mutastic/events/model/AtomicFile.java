package dev.mutastic.events.model;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file that appears whole under its name, or not at all. Closing it unpublished discards it. */
public final class AtomicFile implements Closeable {
    private static final Pattern DRAFT = Pattern.compile("\\..+\\.([0-9]{1,18})-[0-9a-f]+\\.part");

    private static final String OWNER =
            ProcessHandle.current().pid()
                    + "-"
                    + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());

    /** The open drafts' numbers. They are used again, as the JVM keeps each name until it exits. */
    private static final BitSet TAKEN = new BitSet();

    private final int number;
    private final Path target;
    private final Path draft;
    private @Nullable OutputStream output;
    private boolean published;
    private boolean closed;

    public AtomicFile(Path target) {
        this.target = target;
        // A name of its own, so that two builds at once never write into one draft.
        synchronized (TAKEN) {
            number = TAKEN.nextClearBit(0);
            TAKEN.set(number);
        }
        String owner = OWNER + Integer.toHexString(number);
        this.draft = target.resolveSibling("." + target.getFileName() + "." + owner + ".part");
    }

    /** Writes a whole file of results at once. */
    public static void write(Path target, Contents contents) {
        try (AtomicFile file = new AtomicFile(target)) {
            contents.writeTo(file.output());
            file.publish();
        } catch (IOException e) {
            throw cannotWrite(target, e);
        }
    }

    /** What a file is to hold. */
    public interface Contents {
        void writeTo(OutputStream output) throws IOException;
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
            sweep(Files.createDirectories(target.toAbsolutePath().getParent()));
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

    /** Deletes the drafts that killed builds left. */
    private static void sweep(Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".*.part")) {
            for (Path other : drafts) {
                Matcher name = DRAFT.matcher(other.getFileName().toString());
                if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(other);
                }
            }
        }
    }

    /** Where the bytes that have been flushed are now. */
    public Path current() {
        return published ? target : draft;
    }

    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        if (!published) {
            try {
                if (output != null) {
                    output.close();
                }
            } finally {
                Files.deleteIfExists(draft);
            }
        }
        synchronized (TAKEN) {
            TAKEN.clear(number);
        }
    }
}
