/**
 * Runs chosen tests in a chosen state, with limits and locks, and keeps the workers fit for the
 * next time.
 */
@NullMarked
package dev.mutastic.core.engine.trial;

import org.jspecify.annotations.NullMarked;
