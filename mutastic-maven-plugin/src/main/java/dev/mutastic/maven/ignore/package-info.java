/** Changes a project's ignores, and tells which missed mutants wait as proposals. */
@NullMarked
package dev.mutastic.maven.ignore;

import org.jspecify.annotations.NullMarked;
