package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.Hashes;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A hash of every byte of a module that a run reads: classes, resources and sources. */
public final class ModuleHash {
    /** Sources are looked for here too, whether or not the build names them. */
    private static final List<String> USUAL_SOURCES =
            List.of("src/main/java", "src/main/kotlin", "src/test/kotlin");

    private final List<Object> words = new ArrayList<>();

    private ModuleHash() {}

    /** Empty if a file cannot be read, or if the run's own output lies among the sources. */
    public static OptionalLong of(ModuleLayout layout, List<TestSetup> setups) {
        ModuleHash hash = new ModuleHash();
        Path base = layout.baseDirectory();
        List<Path> compiled = new ArrayList<>(List.of(layout.classes(), layout.testClasses()));
        for (TestSetup setup : setups) {
            compiled.addAll(setup.projectRoots());
            hash.words.add(setup.name());
            hash.words.add(new TreeSet<>(setup.testClasses()));
        }
        List<Path> sources = new ArrayList<>();
        for (List<Path> roots : List.of(layout.sourceRoots(), layout.testSourceRoots())) {
            hash.words.add(roots.size());
            roots.forEach(root -> sources.add(base.resolve(root)));
        }
        USUAL_SOURCES.forEach(folder -> sources.add(base.resolve(folder)));
        sources.add(layout.buildDirectory().resolve("generated-sources"));
        if (sources.stream().map(Path::normalize).anyMatch(layout.buildDirectory()::startsWith)) {
            return OptionalLong.empty();
        }
        try {
            // Reports name a source by its path from the module.
            sources.forEach(root -> hash.words.add(nameOf(root, base)));
            for (Path root :
                    Stream.concat(compiled.stream(), sources.stream()).distinct().toList()) {
                hash.add(root);
            }
        } catch (IOException | UncheckedIOException | IllegalArgumentException unreadable) {
            return OptionalLong.empty();
        }

        return OptionalLong.of(Hashes.ofAll(hash.words.toArray()));
    }

    private void add(Path root) throws IOException {
        List<Path> found = List.of();
        if (Files.exists(root)) {
            try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                found = files.filter(Files::isRegularFile).sorted().toList();
            }
        }
        words.add(found.size());
        for (Path file : found) {
            words.add(nameOf(file, root));
            words.add(Hashes.ofFile(file));
        }
    }

    private static String nameOf(Path file, Path from) {
        return from.relativize(file).toString().replace(File.separatorChar, '/');
    }
}
