/** Turns what the search found into a test method, in the style of the class it is meant for. */
@NullMarked
package dev.mutastic.core.advice.suggest.write;

import org.jspecify.annotations.NullMarked;
