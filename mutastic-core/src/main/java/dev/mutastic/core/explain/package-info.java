/** Says in words what one mutant is. */
@NullMarked
package dev.mutastic.core.explain;

import org.jspecify.annotations.NullMarked;
