/** Starts test JVMs, talks to them, and makes sure that none is left behind. */
@NullMarked
package dev.mutastic.core.engine.workers;

import org.jspecify.annotations.NullMarked;
