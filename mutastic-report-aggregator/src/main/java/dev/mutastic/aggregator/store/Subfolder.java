package dev.mutastic.aggregator.store;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Renames the files of one folder, so that they are relative to a root.
 *
 * @param prefix the folder from the root, with its last slash; empty for the root itself
 */
public record Subfolder(String prefix) {
    public static Subfolder of(Path folder, Path root) {
        String path =
                root.toAbsolutePath()
                        .normalize()
                        .relativize(folder.toAbsolutePath().normalize())
                        .toString();
        return new Subfolder(path.isEmpty() ? "" : path.replace(File.separatorChar, '/') + "/");
    }

    /** From the git repository that holds the project; or, outside git, from the project. */
    public static Subfolder inRepository(Path folder, Path projectRoot) {
        for (Path at = projectRoot.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
            // A file in a linked worktree or a submodule, and a folder otherwise.
            if (Files.exists(at.resolve(".git"))) {
                return of(folder, at);
            }
        }
        return of(folder, projectRoot);
    }

    /** By text alone, since a name may be one that this system cannot spell as a path. */
    public String fromRoot(String file) {
        String folder = prefix;
        String rest = file;
        while (rest.startsWith("../") && !folder.isEmpty() && !folder.endsWith("../")) {
            folder = folder.substring(0, folder.lastIndexOf('/', folder.length() - 2) + 1);
            rest = rest.substring("../".length());
        }
        return folder + rest;
    }
}
