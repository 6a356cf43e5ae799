package dev.mutastic.core.incremental.impact;

import dev.mutastic.events.model.Sha256;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** The first half of a SHA-256, as text. */
final class Sha {
    private static final int BYTES_KEPT = 16;

    private Sha() {}

    static String of(byte[] bytes) {
        return HexFormat.of().formatHex(Sha256.of(bytes), 0, BYTES_KEPT);
    }

    static String of(Iterable<String> words) {
        return of(String.join("\0", words).getBytes(StandardCharsets.UTF_8));
    }
}
