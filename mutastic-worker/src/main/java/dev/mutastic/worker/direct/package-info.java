/**
 * Runs tests straight through their framework, with no provider of Surefire's, and chooses among
 * them as Gradle does. Both the workers and the reference mode use it, so it knows of no probe.
 */
@NullMarked
package dev.mutastic.worker.direct;

import org.jspecify.annotations.NullMarked;
