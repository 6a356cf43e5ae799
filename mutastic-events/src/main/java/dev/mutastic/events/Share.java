package dev.mutastic.events;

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
 * @param partial whether all the shards together are still a partial run
 */
public record Share(
        int number,
        int of,
        String version,
        String code,
        int mutants,
        String fingerprints,
        boolean partial) {
    /** A shard of a full run. */
    public Share(
            int number, int of, String version, String code, int mutants, String fingerprints) {
        this(number, of, version, code, mutants, fingerprints, false);
    }

    public Share {
        Objects.requireNonNull(version, "version");
        Objects.requireNonNull(code, "code");
        Objects.requireNonNull(fingerprints, "fingerprints");
    }
}
