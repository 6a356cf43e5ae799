/** Turns each execution of the project's Surefire into a description of how its tests run. */
@NullMarked
package dev.mutastic.maven.surefire;

import org.jspecify.annotations.NullMarked;
