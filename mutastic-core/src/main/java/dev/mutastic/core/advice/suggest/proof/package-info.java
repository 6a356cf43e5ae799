/** Compiles and runs drafted tests in a scratch folder, so that only sound ones are offered. */
@NullMarked
package dev.mutastic.core.advice.suggest.proof;

import org.jspecify.annotations.NullMarked;
