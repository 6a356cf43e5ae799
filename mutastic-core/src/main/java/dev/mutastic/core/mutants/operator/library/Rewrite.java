package dev.mutastic.core.mutants.operator.library;

import dev.mutastic.core.mutants.bytecode.Patch;

/**
 * One change to one call.
 *
 * @param key goes into the fingerprint, so it must never be reworded
 * @param applied the change to the bytecode in words
 * @param description what to say when the source is not found
 */
public record Rewrite(
        String key, Patch patch, String applied, String description, CallChange edit) {}
