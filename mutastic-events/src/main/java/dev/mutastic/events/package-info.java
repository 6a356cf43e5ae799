/** The event stream: everything that a run found out, and its form as JSON lines. */
@NullMarked
package dev.mutastic.events;

import org.jspecify.annotations.NullMarked;
