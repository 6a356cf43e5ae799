/** The rules that decide a verdict. Nothing here starts a process or reads a clock. */
@NullMarked
package dev.mutastic.core.engine.policy;

import org.jspecify.annotations.NullMarked;
