/** What has changed in a git checkout. */
@NullMarked
package dev.mutastic.core.change;

import org.jspecify.annotations.NullMarked;
