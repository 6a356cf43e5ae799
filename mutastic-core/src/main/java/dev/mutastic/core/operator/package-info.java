/** The kinds of small bug, and what each does to an instruction. */
@NullMarked
package dev.mutastic.core.operator;

import org.jspecify.annotations.NullMarked;
