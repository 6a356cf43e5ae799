/** What has changed in a git checkout. */
@NullMarked
package dev.mutastic.core.incremental.change;

import org.jspecify.annotations.NullMarked;
