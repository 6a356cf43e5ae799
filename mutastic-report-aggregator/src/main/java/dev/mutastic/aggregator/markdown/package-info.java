/** Reports in Markdown, for pull requests. */
@NullMarked
package dev.mutastic.aggregator.markdown;

import org.jspecify.annotations.NullMarked;
