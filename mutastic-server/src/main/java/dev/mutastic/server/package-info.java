/** A process that stays up, and answers edits, editors and coding agents from a warm session. */
@NullMarked
package dev.mutastic.server;

import org.jspecify.annotations.NullMarked;
