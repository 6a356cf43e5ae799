/** Takes each miss through the search for a test, its writing and its proof. */
@NullMarked
package dev.mutastic.core.advice.suggest;

import org.jspecify.annotations.NullMarked;
