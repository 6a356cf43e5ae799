package dev.mutastic.server.compile;

import dev.mutastic.server.saved.FileContents;
import java.nio.file.Path;
import java.util.Set;

/**
 * What has been saved since the output was last brought up to date.
 *
 * @param built the output, which fits {@code before}
 * @param changed the files that are new, gone or different
 */
record SavedEdit(FileContents before, FileContents now, BuiltFiles built, Set<Path> changed) {
    boolean touches(CompileUnit unit) {
        return changed.stream()
                .anyMatch(
                        file ->
                                unit.sourceName(file)
                                        .or(() -> unit.resourceName(file))
                                        .isPresent());
    }
}
