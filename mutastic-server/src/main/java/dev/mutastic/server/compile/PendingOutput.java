package dev.mutastic.server.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/**
 * The changes to a build's output that an edit calls for. They are kept in a temporary folder until
 * everything has compiled.
 */
final class PendingOutput implements AutoCloseable {
    private final Path folder;
    private final Map<Path, byte[]> written = new LinkedHashMap<>();
    private final Set<Path> deleted = new LinkedHashSet<>();

    /** By a unit's folder of classes, the one with its new classes. */
    private final Map<Path, Path> newClasses = new HashMap<>();

    PendingOutput() throws IOException {
        folder = Files.createTempDirectory("mutastic-compile");
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(folder, "out");
    }

    /** Bytes that the file already has are not written. */
    void write(Path target, byte[] bytes) {
        deleted.remove(target);
        if (!Files.isRegularFile(target) || !Arrays.equals(BuiltFiles.read(target), bytes)) {
            written.put(target, bytes);
        }
    }

    void delete(Path target) {
        deleted.add(target);
    }

    /** Has later compiles see the classes in {@code fresh} before the unit's own. */
    void overlay(CompileUnit unit, Path fresh) {
        newClasses.put(unit.classes(), fresh);
    }

    Stream<Path> foldersOf(CompileUnit unit) {
        return Stream.concat(Stream.ofNullable(newClasses.get(unit.classes())), unit.folders());
    }

    Map<Path, byte[]> written() {
        return written;
    }

    Set<Path> deleted() {
        return deleted;
    }

    Stream<Path> files() {
        return Stream.concat(written.keySet().stream(), deleted.stream());
    }

    boolean changes(CompileUnit unit) {
        return files().anyMatch(file -> unit.folders().anyMatch(file::startsWith));
    }

    @Override
    public void close() throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
    }
}
