package dev.mutastic.worker.agent;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.jspecify.annotations.Nullable;

/** Gives each file one name, however the JDK was told of it. */
final class RealPaths {
    /** The most links that Linux follows. */
    private static final int MOST_LINKS = 40;

    private RealPaths() {}

    /**
     * For a call that acts on a link itself, as deleting does. Null for anything but a file on the
     * default file system.
     */
    static @Nullable Path of(@Nullable Object file) {
        try {
            Path path = null;
            if (file instanceof Path) {
                path = (Path) file;
            } else if (file instanceof File) {
                path = Paths.get(((File) file).getPath());
            } else if (file instanceof String) {
                path = Paths.get((String) file);
            }
            if (path == null || path.getFileSystem() != FileSystems.getDefault()) {
                return null;
            }
            Path folder = path.toAbsolutePath().getParent();
            return folder == null
                    ? path
                    : real(folder).resolve(path.toAbsolutePath().getFileName()).normalize();
        } catch (InvalidPathException notAFile) {
            return null;
        }
    }

    /** For a call that follows a link, as writing does, even to a file that is not there yet. */
    static @Nullable Path behindLinks(@Nullable Object file) {
        Path path = of(file);
        try {
            for (int links = 0;
                    path != null && links < MOST_LINKS && Files.isSymbolicLink(path);
                    links++) {
                path = of(path.resolveSibling(Files.readSymbolicLink(path)));
            }
        } catch (IOException justRemoved) {
            // The call will find no link there either.
        }
        return path;
    }

    /** The file that a {@code SecureDirectoryStream} knows by this name, or null. */
    static @Nullable Path inStream(Object stream, Object name) {
        Object folder = field(field(stream, "ds"), "dir");
        return folder instanceof Path && name instanceof Path
                ? ((Path) folder).resolve((Path) name)
                : null;
    }

    /** A field of one of the JDK's objects, or null if it has none by that name. */
    static @Nullable Object field(@Nullable Object owner, String name) {
        try {
            Field field = owner == null ? null : StateHash.staticField(owner.getClass(), name);
            return field == null ? null : field.get(owner);
        } catch (IllegalAccessException closed) {
            return null;
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }
}
