package dev.mutastic.session.stored;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds test classes by the names of their files, so that a new one needs no build tool.
 *
 * @param includes regular expressions for a whole path below the folder, with {@code /} in it
 */
public record ClassPatterns(Path folder, List<String> includes, List<String> excludes) {
    private static final String EXTENSION = ".class";

    /** The binary names of those that are there now. */
    public List<String> classes() {
        List<Pattern> included = includes.stream().map(Pattern::compile).toList();
        List<Pattern> excluded = excludes.stream().map(Pattern::compile).toList();
        return filesIn(folder)
                .filter(file -> anyMatches(included, file) && !anyMatches(excluded, file))
                .map(ClassPatterns::nameOf)
                .toList();
    }

    /** The paths of the class files below a folder, in the file system's own order. */
    public static Stream<String> filesIn(Path folder) {
        return walk(folder.toFile(), "").filter(file -> file.endsWith(EXTENSION));
    }

    /** The binary name for one of {@link #filesIn}. */
    public static String nameOf(String file) {
        return file.substring(0, file.length() - EXTENSION.length()).replace('/', '.');
    }

    private static boolean anyMatches(List<Pattern> patterns, String file) {
        return patterns.stream().anyMatch(pattern -> pattern.matcher(file).matches());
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
}
