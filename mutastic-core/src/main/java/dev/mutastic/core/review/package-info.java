/** The review of a change: what changed, which stages it needs, and whether it is done. */
@NullMarked
package dev.mutastic.core.review;

import org.jspecify.annotations.NullMarked;
