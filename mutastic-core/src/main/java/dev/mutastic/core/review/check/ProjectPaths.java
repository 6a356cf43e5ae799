package dev.mutastic.core.review.check;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** Goes between files and their names in a review, which start at the project's root. */
public record ProjectPaths(Path root) {
    public Path file(String name) {
        return root.resolve(name);
    }

    /** Compilers may give a file's real path where the project is reached through a link. */
    public String name(Path file) {
        Path from = root.toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        if (!to.startsWith(from)) {
            from = real(from);
            to = real(to);
        }
        Path shown = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        return shown.toString().replace(File.separatorChar, '/');
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path;
        }
    }
}
