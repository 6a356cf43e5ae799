/** The stored description of a build, and the build tool that writes it anew. */
@NullMarked
package dev.mutastic.server.build;

import org.jspecify.annotations.NullMarked;
