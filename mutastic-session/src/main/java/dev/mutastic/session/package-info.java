/** The front door: a session on a described project, and what it can be asked. */
@NullMarked
package dev.mutastic.session;

import org.jspecify.annotations.NullMarked;
