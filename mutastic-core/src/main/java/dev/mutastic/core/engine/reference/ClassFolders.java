package dev.mutastic.core.engine.reference;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.codehaus.plexus.util.FileUtils;

/** Private copies of folders of classes, so that no changed class is ever among the user's. */
final class ClassFolders {

    private final Map<Path, Path> copies = new HashMap<>();
    private final Set<Path> changed = new HashSet<>();

    /** Each copy's path ends as the original's does, since tools tell tests from code by that. */
    ClassFolders(List<Path> originals, Path parent) throws IOException {
        for (Path original : originals) {
            int names = original.getNameCount();
            Path copy =
                    parent.resolve("copy" + copies.size())
                            .resolve(original.subpath(Math.max(0, names - 3), names));
            Files.createDirectories(copy);
            FileUtils.copyDirectoryStructure(original.toFile(), copy.toFile());
            copies.put(original, copy);
        }
    }

    /**
     * Makes the copies differ from the originals in just these files.
     *
     * @param files the new contents, by the path of the original
     * @return the copy of each folder
     */
    Map<Path, Path> holding(Map<Path, byte[]> files) throws IOException {
        for (Path original : changed) {
            Files.delete(copyOf(original));
            if (Files.exists(original)) {
                Files.copy(original, copyOf(original));
            }
        }
        changed.clear();
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            Path copy = copyOf(file.getKey());
            Files.createDirectories(copy.resolveSibling(""));
            Files.write(copy, file.getValue());
            changed.add(file.getKey());
        }
        return Map.copyOf(copies);
    }

    private Path copyOf(Path original) {
        Path folder = original;
        while (!copies.containsKey(folder)) {
            folder = Objects.requireNonNull(folder.getParent(), original::toString);
        }
        return copies.get(folder).resolve(folder.relativize(original));
    }
}
