/** Finds the source text behind a mutant, and says the change in source terms. */
@NullMarked
package dev.mutastic.core.source;

import org.jspecify.annotations.NullMarked;
