package dev.mutastic.events.model;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hash behind mutants' ids and the cache's keys. */
public final class Sha256 {
    private Sha256() {}

    public static byte[] of(byte[] bytes) {
        return start().digest(bytes);
    }

    /** For input that comes in parts. */
    public static MessageDigest start() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
