package dev.mutastic.events;

import java.util.HexFormat;

/**
 * A digest of a set of mutants in which their order plays no part: the sum of their fingerprints,
 * modulo 2^64. Fingerprints are hashes already, so a missing, repeated or foreign one changes it.
 */
public record FingerprintSum(long value) {
    public static final FingerprintSum NONE = new FingerprintSum(0);

    /**
     * @throws IllegalArgumentException if the fingerprint is not up to sixteen hex digits
     */
    public FingerprintSum plus(String fingerprint) {
        return new FingerprintSum(value + HexFormat.fromHexDigitsToLong(fingerprint));
    }

    public FingerprintSum plus(FingerprintSum other) {
        return new FingerprintSum(value + other.value);
    }

    /** Sixteen hex digits, as in {@link Share#fingerprints}. */
    public String text() {
        return HexFormat.of().toHexDigits(value);
    }
}
