/**
 * The messages between the engine and a worker: plain public fields, which {@link
 * dev.mutastic.worker.protocol.Wire} carries.
 */
@NullMarked
package dev.mutastic.worker.protocol;

import org.jspecify.annotations.NullMarked;
