package dev.mutastic.maven.surefire;

import dev.mutastic.events.model.SetupException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Lists class files in the file system's own order, which is Surefire's default run order. */
final class ClassFiles {
    private static final String EXTENSION = ".class";

    private ClassFiles() {}

    /** Paths from the root of a folder or a jar, with forward slashes. */
    static List<String> in(Path root) {
        Stream<String> files =
                Files.isRegularFile(root) ? entries(root).stream() : walk(root.toFile(), "");
        return files.filter(file -> file.endsWith(EXTENSION)).toList();
    }

    static String binaryName(String file) {
        return file.substring(0, file.length() - EXTENSION.length()).replace('/', '.');
    }

    private static Stream<String> walk(File folder, String prefix) {
        return Stream.ofNullable(folder.listFiles())
                .flatMap(Stream::of)
                .flatMap(
                        file ->
                                file.isDirectory()
                                        ? walk(file, prefix + file.getName() + "/")
                                        : Stream.of(prefix + file.getName()));
    }

    private static List<String> entries(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot search %s for tests: %s. Delete it, so that Maven fetches it again."
                            .formatted(jar, e.getMessage()),
                    e);
        }
    }
}
