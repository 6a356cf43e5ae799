/** Looks for calls that tell a mutant from the code as it is. */
@NullMarked
package dev.mutastic.core.advice.suggest.search;

import org.jspecify.annotations.NullMarked;
