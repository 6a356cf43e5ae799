/** Carries out the steps that the policy asks for. */
@NullMarked
package dev.mutastic.core.engine.runner;

import org.jspecify.annotations.NullMarked;
