package dev.mutastic.core.incremental;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** Names files so that two names of one file can be compared. */
public final class FilePaths {
    private FilePaths() {}

    /** The absolute path without links, as far as it exists. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path whole = path.toAbsolutePath().normalize();
            Path parent = whole.getParent();
            return parent == null ? whole : real(parent).resolve(whole.getFileName());
        }
    }

    /** The path from the folder, with {@code /} between its parts. On another drive, all of it. */
    public static String relative(Path folder, Path file) {
        Path name =
                Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file;
        return name.toString().replace(File.separatorChar, '/');
    }
}
