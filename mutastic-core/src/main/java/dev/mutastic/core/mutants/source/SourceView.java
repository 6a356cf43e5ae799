package dev.mutastic.core.mutants.source;

import dev.mutastic.events.model.Span;
import org.jspecify.annotations.Nullable;

/**
 * A mutant as a reader of the source sees it. The span, the original and the replacement are known
 * together or not at all; putting the replacement in the span's place makes the mutant by hand.
 *
 * @param file relative to the module's base directory, with {@code /} between its parts
 * @param line where in the span the change is, which is mostly its first line; or, without a span,
 *     the line that the class file gives
 * @param span its columns count UTF-16 units, a tab as one, and not a byte order mark
 * @param description the change in words, with code between backticks
 */
public record SourceView(
        String file,
        int line,
        @Nullable Span span,
        @Nullable String original,
        @Nullable String replacement,
        String description) {}
