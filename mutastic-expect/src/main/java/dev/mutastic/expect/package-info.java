/** Grouped checks for a project's own tests, with any test framework. */
@NullMarked
package dev.mutastic.expect;

import org.jspecify.annotations.NullMarked;
