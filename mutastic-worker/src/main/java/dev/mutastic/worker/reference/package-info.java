/** The part of the reference mode that lives in the JVM of the build tool's own test runner. */
@NullMarked
package dev.mutastic.worker.reference;

import org.jspecify.annotations.NullMarked;
