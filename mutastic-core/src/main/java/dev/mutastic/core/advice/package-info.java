/** Says why a mutant was missed, and which test would catch it. Nothing here changes a verdict. */
@NullMarked
package dev.mutastic.core.advice;

import org.jspecify.annotations.NullMarked;
