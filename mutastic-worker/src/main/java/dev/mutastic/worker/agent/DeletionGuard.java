package dev.mutastic.worker.agent;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides what may be deleted while a mutant is on. */
public final class DeletionGuard {
    private final Path buildFolder;
    private final Path projectFolder;
    private final Path temporaryFolder;
    private final List<Path> needed = new ArrayList<>();
    private final Set<String> allowed;

    /**
     * {@code classPath} has the real paths of what later trials need. {@code deletedUnmutated} is
     * what the tests delete with no mutant in.
     */
    public DeletionGuard(
            String buildFolder,
            String projectFolder,
            Collection<String> classPath,
            Collection<String> deletedUnmutated) {
        this.buildFolder = real(Paths.get(buildFolder));
        this.projectFolder = real(Paths.get(projectFolder));
        this.temporaryFolder = real(Paths.get(System.getProperty("java.io.tmpdir")));
        this.allowed = new HashSet<>(deletedUnmutated);
        for (String entry : classPath) {
            needed.add(Paths.get(entry));
        }
    }

    /** The real place of a file on the default file system, or null for anything else. */
    static @Nullable Path locate(@Nullable Object file) {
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
            // A link is deleted itself, but links among its folders are followed.
            Path folder = path.toAbsolutePath().getParent();
            return folder == null
                    ? path
                    : real(folder).resolve(path.toAbsolutePath().getFileName()).normalize();
        } catch (InvalidPathException notAFile) {
            return null;
        }
    }

    /** The file that a {@code SecureDirectoryStream} knows by this name, or null. */
    static @Nullable Object inStream(Object stream, Path name) {
        try {
            Field inner = StateHash.staticField(stream.getClass(), "ds");
            Object listing = inner == null ? null : inner.get(stream);
            Field folder =
                    listing == null ? null : StateHash.staticField(listing.getClass(), "dir");
            return folder == null ? null : ((Path) folder.get(listing)).resolve(name);
        } catch (IllegalAccessException closed) {
            return null;
        }
    }

    boolean allows(Path path) {
        // A project that is checked out in the temporary folder is still no scratch space.
        boolean inProject =
                path.startsWith(projectFolder) && !temporaryFolder.startsWith(projectFolder);
        boolean temporary =
                path.startsWith(temporaryFolder) && !inProject && !projectFolder.startsWith(path);
        boolean scratch = temporary || path.startsWith(buildFolder);
        return (scratch && !isNeeded(path))
                || allowed.contains(path.toString())
                || !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    private boolean isNeeded(Path path) {
        for (Path entry : needed) {
            if (path.startsWith(entry)) {
                return true;
            }
        }
        return false;
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }
}
