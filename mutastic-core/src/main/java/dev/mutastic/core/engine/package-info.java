/**
 * Runs a module's tests against its mutants. {@code policy} decides what to try and what it means,
 * {@code runner} carries that out, and {@code schedule} says which mutant goes next, and where.
 */
@NullMarked
package dev.mutastic.core.engine;

import org.jspecify.annotations.NullMarked;
