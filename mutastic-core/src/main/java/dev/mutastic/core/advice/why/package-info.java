/** Says why the tests missed a mutant, and what kind of fix would catch it. */
@NullMarked
package dev.mutastic.core.advice.why;

import org.jspecify.annotations.NullMarked;
