/** Checks the settings, and hashes what a run depends on. */
@NullMarked
package dev.mutastic.session.settings;

import org.jspecify.annotations.NullMarked;
