/**
 * What has changed since an earlier state of the project, and which mutants and tests that affects.
 */
@NullMarked
package dev.mutastic.core.incremental;

import org.jspecify.annotations.NullMarked;
