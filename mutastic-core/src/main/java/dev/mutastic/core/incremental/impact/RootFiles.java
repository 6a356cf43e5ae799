package dev.mutastic.core.incremental.impact;

import dev.mutastic.events.model.SetupException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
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
            throw new SetupException(
                    "Cannot read %s: %s.\nCheck that it is readable and that no other build is changing it, then run again."
                            .formatted(root, e),
                    e);
        }
    }

    private static void inFolder(Path root, BiConsumer<String, byte[]> visitor) throws IOException {
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = root.relativize(file).toString().replace(File.separatorChar, '/');
                if (!isPackaging(name)) {
                    // Tests of error handling keep unreadable files among their resources.
                    visitor.accept(
                            name, Files.isReadable(file) ? Files.readAllBytes(file) : new byte[0]);
                }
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
