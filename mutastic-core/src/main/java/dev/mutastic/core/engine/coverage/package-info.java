/** What the unmutated tests reach, what they cost, and what state they leave for each other. */
@NullMarked
package dev.mutastic.core.engine.coverage;

import org.jspecify.annotations.NullMarked;
