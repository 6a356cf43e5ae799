/** The modules of a build: which take part, what they share, and whose tests they use. */
@NullMarked
package dev.mutastic.maven.reactor;

import org.jspecify.annotations.NullMarked;
