/** What a run shows on standard output. */
@NullMarked
package dev.mutastic.aggregator.console;

import org.jspecify.annotations.NullMarked;
