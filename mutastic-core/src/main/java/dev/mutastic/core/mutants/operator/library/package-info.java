/** Operators that change calls: to streams, collections, strings, numbers, times and builders. */
@NullMarked
package dev.mutastic.core.mutants.operator.library;

import org.jspecify.annotations.NullMarked;
