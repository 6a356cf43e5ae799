/**
 * What has changed since an earlier state of the project, and which mutants and tests that affects.
 * {@code change} answers that for edited files, through {@code ModuleChange}. {@code impact}
 * compares compiled code and test inputs with an earlier run. {@code cache} stores that run.
 */
@NullMarked
package dev.mutastic.core.incremental;

import org.jspecify.annotations.NullMarked;
