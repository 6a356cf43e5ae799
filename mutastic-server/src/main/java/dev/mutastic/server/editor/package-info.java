/** The Mutation Server Protocol, which editors speak. */
@NullMarked
package dev.mutastic.server.editor;

import org.jspecify.annotations.NullMarked;
