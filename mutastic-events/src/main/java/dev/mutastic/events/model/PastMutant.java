package dev.mutastic.events.model;

/**
 * A mutant as an earlier run or the baseline knew it. An entry that was typed by hand may leave any
 * text but the fingerprint empty.
 *
 * @param knownBy what knew it, in words: {@code the last run}
 * @param method the bare name of the method that it is written in
 * @param line 0 if unknown
 */
public record PastMutant(
        String knownBy,
        String module,
        String fingerprint,
        String className,
        String method,
        int line,
        String operator,
        String change) {}
