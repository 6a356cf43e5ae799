/** Rules that keep a mutant out of the score, each with its reason. */
@NullMarked
package dev.mutastic.core.mutants.skip;

import org.jspecify.annotations.NullMarked;
