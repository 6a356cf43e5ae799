/** Finds a module's mutants and gives each a stable identity. */
@NullMarked
package dev.mutastic.core.mutants;

import org.jspecify.annotations.NullMarked;
