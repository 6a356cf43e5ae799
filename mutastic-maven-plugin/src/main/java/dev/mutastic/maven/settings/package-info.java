/** Our own parameters: where their values come from, and what they mean to the core. */
@NullMarked
package dev.mutastic.maven.settings;

import org.jspecify.annotations.NullMarked;
