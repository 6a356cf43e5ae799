/** Runs one module from its classes to its events. */
@NullMarked
package dev.mutastic.core.run;

import org.jspecify.annotations.NullMarked;
