/** Small values that every step shares, and that reports may use too. */
@NullMarked
package dev.mutastic.events.model;

import org.jspecify.annotations.NullMarked;
