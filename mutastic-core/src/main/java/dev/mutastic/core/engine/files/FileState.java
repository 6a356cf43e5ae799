package dev.mutastic.core.engine.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;

/**
 * Enough of a path to see that somebody has written to it.
 *
 * @param identity the file system's own number for the file
 * @param changed the time of the last change, which no program can set
 * @param names how many hard links lead to it
 */
record FileState(Kind kind, String identity, long size, FileTime changed, int names) {
    static final FileState ABSENT = new FileState(Kind.ABSENT, "", 0, FileTime.fromMillis(0), 0);

    enum Kind {
        ABSENT,
        FILE,
        FOLDER,
        LINK,
        /** A socket, a pipe or a device, which cannot be copied. */
        SPECIAL
    }

    /** The path must have been real. If a link now stands for one of its folders, it is absent. */
    static FileState of(Path path) {
        try {
            BasicFileAttributes file =
                    Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
            Path folder = path.getParent();
            if (folder != null && !folder.toRealPath().equals(folder)) {
                return ABSENT;
            }
            if (file.isDirectory()) {
                // Its time moves with every file in it, and those have their own entries.
                return new FileState(Kind.FOLDER, "", 0, ABSENT.changed, 1);
            }
            Map<String, Object> unix =
                    path.getFileSystem().supportedFileAttributeViews().contains("unix")
                            ? Files.readAttributes(path, "unix:ctime,nlink", NOFOLLOW_LINKS)
                            : Map.of();
            Kind other = file.isSymbolicLink() ? Kind.LINK : Kind.SPECIAL;
            return new FileState(
                    file.isRegularFile() ? Kind.FILE : other,
                    Objects.toString(file.fileKey(), ""),
                    file.size(),
                    (FileTime) unix.getOrDefault("ctime", file.lastModifiedTime()),
                    (Integer) unix.getOrDefault("nlink", 1));
        } catch (IOException missing) {
            return ABSENT;
        }
    }

    boolean isAbsent() {
        return kind == Kind.ABSENT;
    }
}
