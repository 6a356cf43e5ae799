package dev.mutastic.core.incremental.cache;

import dev.mutastic.events.model.Sha256;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hashes of 64 bits, which can be summed to hash a set. */
final class Hashes {
    private Hashes() {}

    static long of(byte[] bytes) {
        return ByteBuffer.wrap(Sha256.of(bytes)).getLong();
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
