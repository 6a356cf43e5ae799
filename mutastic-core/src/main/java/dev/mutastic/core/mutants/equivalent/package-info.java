/**
 * Proves that no test can catch a mutant. {@link dev.mutastic.core.mutants.equivalent.MethodFlow}
 * finds what holds at each instruction, and {@link dev.mutastic.core.mutants.equivalent.Lockstep}
 * runs the original and the mutant from there on symbols, until they meet or differ.
 */
@NullMarked
package dev.mutastic.core.mutants.equivalent;

import org.jspecify.annotations.NullMarked;
