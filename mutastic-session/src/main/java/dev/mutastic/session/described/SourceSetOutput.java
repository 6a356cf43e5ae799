package dev.mutastic.session.described;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the build makes of one source set.
 *
 * @param folders those of classes, then those of resources; they need not exist
 * @param jar the plain jar of those folders, as which other projects and test fixtures see them
 */
public record SourceSetOutput(List<Path> folders, @Nullable Path jar) {}
