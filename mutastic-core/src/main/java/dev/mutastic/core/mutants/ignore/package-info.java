/**
 * The mutants that people have decided no test need catch, as .mutastic/ignores.yaml lists them.
 */
@NullMarked
package dev.mutastic.core.mutants.ignore;

import org.jspecify.annotations.NullMarked;
