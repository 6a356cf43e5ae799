/** A build that its tool has described in plain values. */
@NullMarked
package dev.mutastic.session.described;

import org.jspecify.annotations.NullMarked;
