/** How a module's tests run, in terms that need no build tool. */
@NullMarked
package dev.mutastic.core.project;

import org.jspecify.annotations.NullMarked;
