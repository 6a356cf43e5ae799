/** Turns missed mutants into a queue of tests to write, most useful first. */
@NullMarked
package dev.mutastic.aggregator.queue;

import org.jspecify.annotations.NullMarked;
