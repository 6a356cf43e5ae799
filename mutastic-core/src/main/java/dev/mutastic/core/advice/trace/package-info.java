/** Runs a missed mutant's tests again, and tells what went differently in each. */
@NullMarked
package dev.mutastic.core.advice.trace;

import org.jspecify.annotations.NullMarked;
