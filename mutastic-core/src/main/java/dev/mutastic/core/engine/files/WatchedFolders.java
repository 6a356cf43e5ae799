package dev.mutastic.core.engine.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the files that are worth watching.
 *
 * @param watched says which are watched already, and so are never left out
 */
record WatchedFolders(SpecialFolders places, Predicate<Path> watched) {
    /** Whether its name is the other's with more to it, as that of a database's journal is. */
    static boolean isNamedAfter(Path path, Path other) {
        return path.toString().startsWith(other.toString())
                && path.resolveSibling("").equals(other.resolveSibling(""));
    }

    List<Path> namedAfter(Path file) {
        return Contents.isBinary(file)
                ? children(file.resolveSibling("")).stream()
                        .filter(sibling -> isNamedAfter(sibling, file))
                        .toList()
                : List.of();
    }

    /** It stops soon after {@code most}. */
    List<Path> tree(Path root, int most) {
        List<Path> found = new ArrayList<>();
        Deque<Path> next = new ArrayDeque<>(List.of(root));
        while (!next.isEmpty() && found.size() <= most) {
            Path path = next.remove();
            found.add(path);
            if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
                next.addAll(children(path));
            }
        }
        return found;
    }

    List<Path> children(Path folder) {
        List<Path> children = new ArrayList<>();
        String[] names = folder.toFile().list();
        for (String name : names == null ? new String[0] : names) {
            try {
                Path child = folder.resolve(name);
                if (watched.test(child) || !(isLeftOut(child) || isOtherBuildFolder(child))) {
                    children.add(child);
                }
            } catch (InvalidPathException inOurEncoding) {
                // Such a file can be neither copied nor put back.
            }
        }
        return children;
    }

    boolean isLeftOut(Path path) {
        return path.toString().endsWith(".class")
                || path.toString().contains(File.separator + ".git" + File.separator)
                || path.endsWith(".git")
                || SpecialFolders.isDevice(path)
                || path.startsWith(places.project().resolve(".mutastic").resolve("state"))
                || places.isWrittenMeanwhile(path)
                || places.isInstalled(path)
                || places.isOffLimits(path);
    }

    /** Other modules may be built at the same time. */
    boolean isOtherBuildFolder(Path path) {
        return path.endsWith(places.build().getFileName())
                && !path.equals(places.build())
                && Files.isDirectory(path.resolveSibling("src"));
    }
}
