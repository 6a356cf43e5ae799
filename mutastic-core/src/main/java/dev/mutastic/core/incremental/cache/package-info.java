/** Keeps verdicts between runs, and says which of them still hold. */
@NullMarked
package dev.mutastic.core.incremental.cache;

import org.jspecify.annotations.NullMarked;
