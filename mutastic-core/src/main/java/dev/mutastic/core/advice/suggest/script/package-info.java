/** Calls that a test could make, and what comes of them. Types are ASM's. */
@NullMarked
package dev.mutastic.core.advice.suggest.script;

import org.jspecify.annotations.NullMarked;
