/** Finds the source text behind a mutant, and says the change in source terms. */
@NullMarked
package dev.mutastic.core.mutants.source;

import org.jspecify.annotations.NullMarked;
