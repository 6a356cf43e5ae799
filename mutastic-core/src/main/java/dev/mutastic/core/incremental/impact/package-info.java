/**
 * Change since a stored run. Code and the inputs of tests are split into hashed {@code
 * ProjectPart}s. A run stores the parts that each verdict and each test class depended on. {@code
 * ChangedParts} says which of them differ today, and {@code Impact} says which tests that affects.
 */
@NullMarked
package dev.mutastic.core.incremental.impact;

import org.jspecify.annotations.NullMarked;
