/** Brings modules to the point where their mutants run, and finds their results. */
@NullMarked
package dev.mutastic.session.job;

import org.jspecify.annotations.NullMarked;
