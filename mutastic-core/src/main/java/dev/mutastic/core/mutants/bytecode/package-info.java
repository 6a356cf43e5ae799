/** Compiled classes as instruction trees, and the places in them that can be changed. */
@NullMarked
package dev.mutastic.core.mutants.bytecode;

import org.jspecify.annotations.NullMarked;
