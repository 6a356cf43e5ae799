/** Runs a missed mutant's tests again, and tells what went differently in each. */
@NullMarked
package dev.mutastic.core.trace;

import org.jspecify.annotations.NullMarked;
