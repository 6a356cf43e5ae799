package dev.mutastic.core.advice.suggest.script;

import org.jspecify.annotations.Nullable;

/**
 * What a copy of a test does otherwise than the test.
 *
 * @param value what it gives at the place; null if it makes the call there twice
 */
public record InputChange(InputPlace place, @Nullable Value value) {}
