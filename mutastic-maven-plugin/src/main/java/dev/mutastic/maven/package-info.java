/** The plugin's goals. Each reads its settings, calls the core and translates failure. */
@NullMarked
package dev.mutastic.maven;

import org.jspecify.annotations.NullMarked;
