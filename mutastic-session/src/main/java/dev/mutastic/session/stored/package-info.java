/** A project that a build tool has described as JSON, for a session in a process of its own. */
@NullMarked
package dev.mutastic.session.stored;

import org.jspecify.annotations.NullMarked;
