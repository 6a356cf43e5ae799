/** Keeps a build's classes up to date with its sources, without its tool where that is exact. */
@NullMarked
package dev.mutastic.server.compile;

import org.jspecify.annotations.NullMarked;
