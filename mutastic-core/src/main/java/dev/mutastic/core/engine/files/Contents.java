package dev.mutastic.core.engine.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Tells one version of a file from another. A path that is no readable file has a size of -1. */
record Contents(long size, long checksum) {
    private static final int HEAD_BYTES = 4096;
    private static final int MOST_COMPARED = 16 << 20;

    static Contents of(Path path) {
        if (Files.isRegularFile(path, NOFOLLOW_LINKS)) {
            try (CheckedInputStream in =
                    new CheckedInputStream(Files.newInputStream(path), new CRC32())) {
                long size = in.transferTo(OutputStream.nullOutputStream());
                return new Contents(size, in.getChecksum().getValue());
            } catch (IOException unreadable) {
                // Then it is like a file that is gone.
            }
        }
        return new Contents(-1, 0);
    }

    /** Whether it is a file that nobody writes in an editor. */
    static boolean isBinary(Path path) {
        if (Files.isRegularFile(path, NOFOLLOW_LINKS)) {
            try (InputStream in = Files.newInputStream(path)) {
                for (byte each : in.readNBytes(HEAD_BYTES)) {
                    if (each == 0) {
                        return true;
                    }
                }
            } catch (IOException unreadable) {
                // Then there is no telling.
            }
        }
        return false;
    }

    /** Whether its last {@code count} bytes are the same as those before them. */
    static boolean endsTwiceWith(Path file, long count) {
        if (count <= 0 || count > MOST_COMPARED) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            long start = Files.size(file) - 2 * count;
            in.skipNBytes(start);
            return start >= 0
                    && Arrays.equals(in.readNBytes((int) count), in.readNBytes((int) count));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Whether {@code file} still begins with all of {@code earlier}. */
    static boolean onlyGrew(Path earlier, Path file) {
        try {
            return Files.isRegularFile(file, NOFOLLOW_LINKS)
                    && Files.mismatch(earlier, file) == Files.size(earlier)
                    && Files.size(file) > Files.size(earlier);
        } catch (IOException unreadable) {
            return false;
        }
    }
}
