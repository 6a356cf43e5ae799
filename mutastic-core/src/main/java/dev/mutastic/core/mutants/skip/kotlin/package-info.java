/** Rules that tell the Kotlin compiler's code from the user's. */
@NullMarked
package dev.mutastic.core.mutants.skip.kotlin;

import org.jspecify.annotations.NullMarked;
