/** How a module's tests run, in terms that need no build tool. */
@NullMarked
package dev.mutastic.core.setup;

import org.jspecify.annotations.NullMarked;
