/** Runs calls in a worker with and without a mutant, and records the calls that tests make. */
@NullMarked
package dev.mutastic.core.advice.suggest.lab;

import org.jspecify.annotations.NullMarked;
