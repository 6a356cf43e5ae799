/** The event stream: everything that a run found out, and its form as JSON lines. */
@NullMarked
package dev.mutastic.core.event;

import org.jspecify.annotations.NullMarked;
