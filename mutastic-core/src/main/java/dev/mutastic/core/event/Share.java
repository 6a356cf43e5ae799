package dev.mutastic.core.event;

import java.util.Objects;

/**
 * Which shard of a module's mutants a run has, and what all the shards together must add up to.
 *
 * @param number which shard, from 1
 * @param of how many shards there are
 * @param version Mutastic's version
 * @param code as in {@link RunIdentity}
 * @param mutants how many mutants all the shards have together, skipped ones too
 * @param fingerprints their {@link FingerprintSum}
 */
public record Share(
        int number, int of, String version, String code, int mutants, String fingerprints) {
    public Share {
        Objects.requireNonNull(version, "version");
        Objects.requireNonNull(code, "code");
        Objects.requireNonNull(fingerprints, "fingerprints");
    }
}
