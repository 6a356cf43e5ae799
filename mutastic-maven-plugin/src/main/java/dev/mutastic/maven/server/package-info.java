/** Fetches and starts {@code mutastic-server}, which no other goal needs. */
@NullMarked
package dev.mutastic.maven.server;

import org.jspecify.annotations.NullMarked;
