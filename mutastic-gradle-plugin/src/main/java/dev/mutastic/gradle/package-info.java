/**
 * Describes a Gradle build as JSON, and hands that to the engine in a process of its own.
 *
 * <p>Each project may load its own copy of these classes, so projects share only Gradle's types and
 * the JDK's. Only the plugins, the extension and the tasks are for builds to use.
 */
@NullMarked
package dev.mutastic.gradle;

import org.jspecify.annotations.NullMarked;
