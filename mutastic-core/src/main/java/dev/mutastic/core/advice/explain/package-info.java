/** Says in words what one mutant is. */
@NullMarked
package dev.mutastic.core.advice.explain;

import org.jspecify.annotations.NullMarked;
