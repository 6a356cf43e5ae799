/** What changed in the compiled code, and which tests that can affect. */
@NullMarked
package dev.mutastic.core.incremental.impact;

import org.jspecify.annotations.NullMarked;
