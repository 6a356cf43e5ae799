/** Decides what the tests make of each mutant. */
@NullMarked
package dev.mutastic.core.verdict;

import org.jspecify.annotations.NullMarked;
