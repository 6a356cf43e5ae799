/** What comes of running a few mutants by id, which leaves no file behind. */
@NullMarked
package dev.mutastic.aggregator.replay;

import org.jspecify.annotations.NullMarked;
