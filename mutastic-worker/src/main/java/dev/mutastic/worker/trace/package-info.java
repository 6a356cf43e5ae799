/** Records what a test reads, writes, returns and asserts, without calling any of its code. */
@NullMarked
package dev.mutastic.worker.trace;

import org.jspecify.annotations.NullMarked;
