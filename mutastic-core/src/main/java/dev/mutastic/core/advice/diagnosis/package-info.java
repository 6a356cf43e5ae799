/** Takes a closer look at the misses, once every verdict is in. */
@NullMarked
package dev.mutastic.core.advice.diagnosis;

import org.jspecify.annotations.NullMarked;
