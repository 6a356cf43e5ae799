/** What the engine gives its callers, and what it can take from earlier runs. */
@NullMarked
package dev.mutastic.core.engine.verdict;

import org.jspecify.annotations.NullMarked;
