package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.incremental.impact.Hashes;
import dev.mutastic.core.incremental.impact.RootFiles;
import dev.mutastic.core.incremental.impact.TrackedResources;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A hash of a module's classes, sources and resources, but for what {@link TrackedResources} hold.
 */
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
        List<Path> compiled = new ArrayList<>(layout.classes());
        compiled.addAll(layout.testClasses());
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
            sources.forEach(root -> hash.words.add(FilePaths.relative(base, root)));
            for (Path root :
                    Stream.concat(compiled.stream(), sources.stream()).distinct().toList()) {
                hash.add(root, Files.isDirectory(root) && !sources.contains(root));
            }
        } catch (IOException | UncheckedIOException | IllegalArgumentException unreadable) {
            return OptionalLong.empty();
        }

        return OptionalLong.of(Hashes.ofAll(hash.words.toArray()));
    }

    private void add(Path root, boolean onClassPath) throws IOException {
        Map<String, Path> files = RootFiles.in(root);
        words.add(files.size());
        for (Map.Entry<String, Path> file : files.entrySet()) {
            words.add(file.getKey());
            if (!onClassPath || !TrackedResources.includes(file.getKey())) {
                words.add(Hashes.ofFile(file.getValue()));
            }
        }
    }
}
