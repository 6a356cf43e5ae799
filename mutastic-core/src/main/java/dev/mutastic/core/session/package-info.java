/** Runs one module from its classes to its events. */
@NullMarked
package dev.mutastic.core.session;

import org.jspecify.annotations.NullMarked;
