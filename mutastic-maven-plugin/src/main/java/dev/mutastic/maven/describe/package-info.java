/** Describes a Maven build to a session. */
@NullMarked
package dev.mutastic.maven.describe;

import org.jspecify.annotations.NullMarked;
