package dev.mutastic.core.engine.workers;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A jar that a test opens, with its entries that are copies of the module's classes. */
record ClassArchive(Path file, List<Entry> entries) {
    record Entry(String name, Path classFile, ClassCopy copy) {}

    /** A signed jar has no such entries, since a change to one would break it. */
    static ClassArchive read(Path file, Collection<Path> classFiles) {
        Map<String, List<Path>> byName =
                classFiles.stream()
                        .collect(Collectors.groupingBy(each -> String.valueOf(each.getFileName())));
        List<Entry> entries = new ArrayList<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (name.startsWith("META-INF/") && name.endsWith(".SF")) {
                    return new ClassArchive(file, List.of());
                }
                for (Path classFile :
                        byName.getOrDefault(name.substring(name.lastIndexOf('/') + 1), List.of())) {
                    byte[] compiled = Files.readAllBytes(classFile);
                    try (InputStream in = zip.getInputStream(entry)) {
                        ClassCopy.of(compiled, in.readAllBytes())
                                .filter(
                                        copy ->
                                                ClassCopy.nameOf(copy.bytes())
                                                        .equals(ClassCopy.nameOf(compiled)))
                                .ifPresent(copy -> entries.add(new Entry(name, classFile, copy)));
                    }
                }
            }
        } catch (IOException noArchive) {
            return new ClassArchive(file, List.of());
        }
        return new ClassArchive(file, List.copyOf(entries));
    }

    boolean holdsAny(Collection<Path> classFiles) {
        return entries.stream().map(Entry::classFile).anyMatch(classFiles::contains);
    }

    /** Writes the jar that the build would make of these stand-ins. */
    void write(Map<Path, byte[]> standIns, Path target) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            Files.copy(in, target);
        }
        try (FileSystem zip = FileSystems.newFileSystem(target)) {
            for (Entry entry : entries) {
                byte[] standIn = standIns.get(entry.classFile);
                if (standIn != null) {
                    Files.write(zip.getPath(entry.name), entry.copy.translate(standIn));
                }
            }
        }
    }
}
