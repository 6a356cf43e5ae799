/**
 * The reference mode, which judges the fast path and so shares only the list of mutants with it:
 * for each mutant, a plainly mutated class file and the project's own test run in new JVMs.
 */
@NullMarked
package dev.mutastic.core.engine.reference;

import org.jspecify.annotations.NullMarked;
