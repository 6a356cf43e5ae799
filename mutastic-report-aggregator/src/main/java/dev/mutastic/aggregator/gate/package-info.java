/** Whether a finished run passes: the one place where runs are judged. */
@NullMarked
package dev.mutastic.aggregator.gate;

import org.jspecify.annotations.NullMarked;
