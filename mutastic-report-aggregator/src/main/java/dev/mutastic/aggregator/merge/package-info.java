/**
 * Makes one run of the streams of several modules or shards, and refuses those that do not belong
 * together.
 */
@NullMarked
package dev.mutastic.aggregator.merge;

import org.jspecify.annotations.NullMarked;
