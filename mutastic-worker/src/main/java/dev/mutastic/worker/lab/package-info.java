/** Records the calls that tests make, and runs scripts of calls with and without a mutant. */
@NullMarked
package dev.mutastic.worker.lab;

import org.jspecify.annotations.NullMarked;
