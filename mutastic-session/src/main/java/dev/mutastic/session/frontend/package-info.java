/** What front ends have in common: quoting commands, thresholds, and PIT's settings. */
@NullMarked
package dev.mutastic.session.frontend;

import org.jspecify.annotations.NullMarked;
