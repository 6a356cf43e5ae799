/**
 * Rewrites classes for the worker: probes, switchable mutants, step counters and hooks. No field,
 * method or initialiser is ever added.
 */
@NullMarked
package dev.mutastic.core.engine.instrument;

import org.jspecify.annotations.NullMarked;
