/** Takes a run's events to the console, the report files and a verdict. */
@NullMarked
package dev.mutastic.aggregator;

import org.jspecify.annotations.NullMarked;
