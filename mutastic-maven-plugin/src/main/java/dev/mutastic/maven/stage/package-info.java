/** The stages of a review that compile the reactor and run its tests. */
@NullMarked
package dev.mutastic.maven.stage;

import org.jspecify.annotations.NullMarked;
