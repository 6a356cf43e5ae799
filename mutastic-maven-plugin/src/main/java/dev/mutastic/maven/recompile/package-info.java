/** Tells how a module's sources can be compiled again with no Maven, and when they cannot. */
@NullMarked
package dev.mutastic.maven.recompile;

import org.jspecify.annotations.NullMarked;
