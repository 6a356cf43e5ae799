package dev.mutastic.session.described;

import dev.mutastic.core.incremental.impact.RootFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Reads from the folders and jars of a class path, and keeps the jars open meanwhile. */
final class LoadableFiles implements AutoCloseable {
    private final List<Path> entries;
    private final Map<Path, Optional<ZipFile>> jars = new HashMap<>();
    private final Map<String, Optional<ClassNode>> classes = new HashMap<>();

    LoadableFiles(List<Path> entries) {
        this.entries = entries;
    }

    /** Each file with this name. */
    Stream<byte[]> all(String name) {
        return entries.stream().flatMap(entry -> in(entry, name).stream());
    }

    Optional<byte[]> in(Path entry, String name) {
        try {
            ZipFile jar = jar(entry).orElse(null);
            if (jar == null) {
                return entry.resolve(name).toFile().isFile()
                        ? Optional.of(Files.readAllBytes(entry.resolve(name)))
                        : Optional.empty();
            }
            ZipEntry file = jar.getEntry(name);
            if (file == null) {
                return Optional.empty();
            }
            try (InputStream in = jar.getInputStream(file)) {
                return Optional.of(in.readAllBytes());
            }
        } catch (IOException e) {
            throw RootFiles.unreadable(entry, e);
        }
    }

    /** The names of a jar's files; none for anything else. */
    Stream<String> namesIn(Path jar) {
        return jar(jar).stream()
                .flatMap(ZipFile::stream)
                .filter(entry -> !entry.isDirectory())
                .map(ZipEntry::getName);
    }

    /**
     * Without its code. Empty for a class of the JDK, and for one that is missing or unreadable.
     */
    Optional<ClassNode> find(String internalName) {
        return classes.computeIfAbsent(
                internalName,
                name ->
                        name.startsWith("java/")
                                ? Optional.empty()
                                : all(name + ".class").findFirst().flatMap(LoadableFiles::parse));
    }

    static Optional<ClassNode> parse(byte[] bytes) {
        try {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
            return Optional.of(node);
        } catch (RuntimeException notAClass) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        try {
            for (Optional<ZipFile> jar : jars.values()) {
                if (jar.isPresent()) {
                    jar.get().close();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<ZipFile> jar(Path entry) {
        return jars.computeIfAbsent(entry, LoadableFiles::open);
    }

    private static Optional<ZipFile> open(Path entry) {
        try {
            return Files.isRegularFile(entry)
                    ? Optional.of(new ZipFile(entry.toFile()))
                    : Optional.empty();
        } catch (ZipException notAnArchive) {
            return Optional.empty();
        } catch (IOException e) {
            throw RootFiles.unreadable(entry, e);
        }
    }
}
