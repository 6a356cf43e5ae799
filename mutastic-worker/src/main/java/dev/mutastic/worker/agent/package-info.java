/**
 * What instrumented code calls. It is on the boot class path, so every class loader sees one copy.
 */
@NullMarked
package dev.mutastic.worker.agent;

import org.jspecify.annotations.NullMarked;
