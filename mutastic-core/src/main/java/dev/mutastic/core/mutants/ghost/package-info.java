/** Finds the field writes that fire no property change though their like do. */
@NullMarked
package dev.mutastic.core.mutants.ghost;

import org.jspecify.annotations.NullMarked;
