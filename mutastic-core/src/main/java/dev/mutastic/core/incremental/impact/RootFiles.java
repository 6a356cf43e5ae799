package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads the files of a folder or jar on the class path, except what packaging adds. */
public final class RootFiles {
    private RootFiles() {}

    static void forEach(Path root, BiConsumer<String, byte[]> visitor) {
        try {
            if (Files.isDirectory(root)) {
                inFolder(root, visitor);
            } else if (Files.isRegularFile(root)) {
                inJar(root, visitor);
            }
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(root, e);
        }
    }

    /**
     * Every file in or below the folder, by its path from there. None if there is no such folder.
     */
    public static SortedMap<String, Path> in(Path folder) throws IOException {
        SortedMap<String, Path> found = new TreeMap<>();
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
                files.filter(Files::isRegularFile)
                        .forEach(file -> found.put(FilePaths.relative(folder, file), file));
            }
        }
        return found;
    }

    public static SetupException unreadable(Path root, Exception cause) {
        return new SetupException(
                "Cannot read %s: %s.\nCheck that it is readable and that no other build is changing it, then run again."
                        .formatted(root, cause),
                cause);
    }

    private static void inFolder(Path root, BiConsumer<String, byte[]> visitor) throws IOException {
        for (Map.Entry<String, Path> each : in(root).entrySet()) {
            Path file = each.getValue();
            if (!isPackaging(each.getKey())) {
                // Tests of error handling keep unreadable files among their resources.
                visitor.accept(
                        each.getKey(),
                        Files.isReadable(file) ? Files.readAllBytes(file) : new byte[0]);
            }
        }
    }

    private static void inJar(Path file, BiConsumer<String, byte[]> visitor) throws IOException {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (!entry.isDirectory() && !isPackaging(entry.getName())) {
                    try (InputStream input = jar.getInputStream(entry)) {
                        visitor.accept(entry.getName(), input.readAllBytes());
                    }
                }
            }
        }
    }

    /** What packaging adds, with the time of the build in it. */
    public static boolean isPackaging(String name) {
        return name.equals("META-INF/MANIFEST.MF") || name.startsWith("META-INF/maven/");
    }
}
