/** What the engine gives its callers, and what it can take from earlier runs. */
@NullMarked
package dev.mutastic.core.verdict;

import org.jspecify.annotations.NullMarked;
