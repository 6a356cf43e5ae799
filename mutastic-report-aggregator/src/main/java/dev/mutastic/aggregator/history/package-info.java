/** The last run that is kept between builds, and what comparing runs and catches reveals. */
@NullMarked
package dev.mutastic.aggregator.history;

import org.jspecify.annotations.NullMarked;
