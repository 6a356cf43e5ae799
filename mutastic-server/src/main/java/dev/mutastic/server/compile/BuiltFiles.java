package dev.mutastic.server.compile;

import dev.mutastic.server.saved.FileContents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the build's output folders held when they were last known to fit the sources. */
final class BuiltFiles {
    private final List<CompileUnit> units;
    private final FileContents hashes;

    /** By the hash of the class file. */
    private final Map<Long, ClassOutline> outlines = new ConcurrentHashMap<>();

    BuiltFiles(List<CompileUnit> units) {
        this(units, FileContents.NONE);
    }

    private BuiltFiles(List<CompileUnit> units, FileContents earlier) {
        this.units = units;
        this.hashes =
                earlier.again(
                        units.stream()
                                .flatMap(
                                        unit ->
                                                Stream.concat(
                                                        unit.folders(),
                                                        Stream.ofNullable(unit.jar())))
                                .toList(),
                        path -> true);
    }

    /** The same folders now. */
    BuiltFiles again(Collection<Path> written) {
        BuiltFiles now = new BuiltFiles(units, hashes.with(written, FileContents.NONE));
        now.hashes.files().stream()
                .flatMap(file -> now.hashes.hashOf(file).stream())
                .filter(outlines::containsKey)
                .forEach(
                        hash -> now.outlines.put(hash, Objects.requireNonNull(outlines.get(hash))));
        return now;
    }

    FileContents hashes() {
        return hashes;
    }

    /** The class files in a folder, by {@link ClassOutline#source}. */
    Map<String, List<Path>> bySource(Path folder) {
        return classesIn(folder).collect(Collectors.groupingBy(file -> outline(file).source()));
    }

    Stream<Path> classesIn(Path folder) {
        return hashes.under(folder).filter(BuiltFiles::isClass);
    }

    ClassOutline outline(Path classFile) {
        return outlines.computeIfAbsent(
                hashes.hashOf(classFile).orElseThrow(), hash -> ClassOutline.of(read(classFile)));
    }

    static boolean isClass(Path file) {
        return file.toString().endsWith(".class");
    }

    /** A file's name without its extension, and a class file's without that of a nested class. */
    static String stemOf(Path file) {
        String name = String.valueOf(file.getFileName());
        int end = 1;
        while (end < name.length() && name.charAt(end) != '.' && name.charAt(end) != '$') {
            end++;
        }
        return name.substring(0, end);
    }

    static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new NeedsBuildTool(file + " cannot be read");
        }
    }
}
