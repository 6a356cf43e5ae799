/** The misses that a project has accepted for now, and how a run compares with them. */
@NullMarked
package dev.mutastic.aggregator.baseline;

import org.jspecify.annotations.NullMarked;
