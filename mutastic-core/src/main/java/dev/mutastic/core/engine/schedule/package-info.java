/** Deals mutants out to lanes, and keeps what is known of each until its verdict is final. */
@NullMarked
package dev.mutastic.core.engine.schedule;

import org.jspecify.annotations.NullMarked;
