package dev.mutastic.core.advice.suggest.search;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Reads classes of the JDK and of the project's dependencies, without loading them. */
final class LibraryClasses {
    private final List<Path> dependencies;
    private @Nullable Map<String, Set<Path>> jarsByFolder;

    LibraryClasses(List<Path> dependencies) {
        this.dependencies = dependencies;
    }

    /** Empty if the class is missing or unreadable, so that no use of it counts as safe. */
    Optional<ClassNode> read(String name) {
        try {
            byte[] bytes = bytesOf(name + ".class");
            if (bytes == null) {
                return Optional.empty();
            }
            ClassNode node = new ClassNode();
            int code = Platform.owns(name) ? ClassReader.SKIP_CODE : ClassReader.SKIP_FRAMES;
            new ClassReader(bytes).accept(node, code);
            return Optional.of(node);
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private byte @Nullable [] bytesOf(String file) throws IOException {
        try (InputStream in = ClassLoader.getPlatformClassLoader().getResourceAsStream(file)) {
            if (in != null) {
                return in.readAllBytes();
            }
        }
        for (Path dependency : dependencies) {
            if (Files.isDirectory(dependency) && Files.isRegularFile(dependency.resolve(file))) {
                return Files.readAllBytes(dependency.resolve(file));
            }
        }
        for (Path jar : jarsByFolder().getOrDefault(Hierarchy.packageOf(file), Set.of())) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                ZipEntry entry = zip.getEntry(file);
                if (entry != null) {
                    return zip.getInputStream(entry).readAllBytes();
                }
            }
        }
        return null;
    }

    private Map<String, Set<Path>> jarsByFolder() throws IOException {
        if (jarsByFolder == null) {
            Map<String, Set<Path>> index = new HashMap<>();
            jarsByFolder = index;
            for (Path jar : dependencies) {
                if (jar.toString().endsWith(".jar") && Files.isRegularFile(jar)) {
                    try (ZipFile zip = new ZipFile(jar.toFile())) {
                        for (ZipEntry entry : Collections.list(zip.entries())) {
                            String folder = Hierarchy.packageOf(entry.getName());
                            index.computeIfAbsent(folder, key -> new LinkedHashSet<>()).add(jar);
                        }
                    }
                }
            }
        }
        return jarsByFolder;
    }
}
