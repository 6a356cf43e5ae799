package dev.mutastic.core.cache;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hashes of 64 bits, which can be summed to hash a set. */
final class Hashes {
    private Hashes() {}

    static long of(byte[] bytes) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(bytes)).getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    /** Of the values' texts, in order. */
    static long ofAll(Object... values) {
        return of(
                Stream.of(values)
                        .map(String::valueOf)
                        .collect(Collectors.joining("\0"))
                        .getBytes(StandardCharsets.UTF_8));
    }

    /** Hashes a sequence, one hash at a time. */
    static long then(long sofar, long next) {
        long mixed = (sofar ^ (sofar >>> 31)) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) + next;
    }
}
