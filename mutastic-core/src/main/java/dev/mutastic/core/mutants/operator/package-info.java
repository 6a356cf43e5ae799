/** The kinds of small bug, and what each does to an instruction. */
@NullMarked
package dev.mutastic.core.mutants.operator;

import org.jspecify.annotations.NullMarked;
