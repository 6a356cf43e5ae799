/** The Model Context Protocol, which coding agents speak. */
@NullMarked
package dev.mutastic.server.agent;

import org.jspecify.annotations.NullMarked;
