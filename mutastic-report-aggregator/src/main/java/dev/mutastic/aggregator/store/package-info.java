/** A run's events on disk, and the sources that they point to. */
@NullMarked
package dev.mutastic.aggregator.store;

import org.jspecify.annotations.NullMarked;
