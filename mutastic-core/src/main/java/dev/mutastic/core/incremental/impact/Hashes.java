package dev.mutastic.core.incremental.impact;

import dev.mutastic.events.model.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Hashes of 64 bits, which can be summed to hash a set. */
public final class Hashes {
    private Hashes() {}

    public static long of(byte[] bytes) {
        return ByteBuffer.wrap(Sha256.of(bytes)).getLong();
    }

    /** Of the values' texts, in order. */
    public static long ofAll(Object... values) {
        return of(
                Stream.of(values)
                        .map(String::valueOf)
                        .collect(Collectors.joining("\0"))
                        .getBytes(StandardCharsets.UTF_8));
    }

    /** Hashes a sequence, one hash at a time. */
    public static long then(long sofar, long next) {
        long mixed = (sofar ^ (sofar >>> 31)) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) + next;
    }

    /** Two checksums make 64 bits, and are far quicker than a digest in a JVM that is cold. */
    public static long ofFile(Path file) throws IOException {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        try (InputStream input =
                new CheckedInputStream(
                        new CheckedInputStream(Files.newInputStream(file), first), second)) {
            input.transferTo(OutputStream.nullOutputStream());
        }
        return first.getValue() << Integer.SIZE | second.getValue();
    }
}
