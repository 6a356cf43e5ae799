/**
 * The test JVM's main program: it takes tasks from the engine and runs tests through Surefire's
 * provider.
 */
@NullMarked
package dev.mutastic.worker.driver;

import org.jspecify.annotations.NullMarked;
