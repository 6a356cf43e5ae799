/** Finds other people's operators, and checks what they make. */
@NullMarked
package dev.mutastic.core.mutants.plugin;

import org.jspecify.annotations.NullMarked;
