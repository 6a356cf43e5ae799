/** Reads a plugin's configuration as Maven would, without loading the plugin. */
@NullMarked
package dev.mutastic.maven.config;

import org.jspecify.annotations.NullMarked;
