/** Finds the tests that fail with no mutant in, and leaves them out. */
@NullMarked
package dev.mutastic.core.engine.flaky;

import org.jspecify.annotations.NullMarked;
