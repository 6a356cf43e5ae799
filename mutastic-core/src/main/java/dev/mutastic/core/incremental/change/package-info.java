/**
 * Which files and lines have changed, and what that affects. {@code ModuleChange} is the way in.
 */
@NullMarked
package dev.mutastic.core.incremental.change;

import org.jspecify.annotations.NullMarked;
