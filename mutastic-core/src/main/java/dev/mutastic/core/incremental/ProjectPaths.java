package dev.mutastic.core.incremental;

import java.nio.file.Path;

/** Goes between files and their names in a review, which start at the project's root. */
public record ProjectPaths(Path root) {
    public Path file(String name) {
        return root.resolve(name);
    }

    /** Compilers may give a file's real path where the project is reached through a link. */
    public String name(Path file) {
        Path from = root.toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        return to.startsWith(from)
                ? FilePaths.relative(from, to)
                : FilePaths.relative(FilePaths.real(from), FilePaths.real(to));
    }
}
