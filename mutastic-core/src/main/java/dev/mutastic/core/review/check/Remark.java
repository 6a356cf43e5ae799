package dev.mutastic.core.review.check;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Something that a tool says of the code.
 *
 * @param file null if it points at no source
 * @param line from 1, or 0 if unknown
 */
public record Remark(@Nullable Path file, int line, String message) {}
