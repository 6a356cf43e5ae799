/**
 * What has changed since an earlier state of the project, and which mutants and tests that affects.
 * {@code change} asks git which files and lines differ from a commit. {@code impact} compares
 * compiled code and test inputs with an earlier run. {@code cache} stores that run.
 */
@NullMarked
package dev.mutastic.core.incremental;

import org.jspecify.annotations.NullMarked;
