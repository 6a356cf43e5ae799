package dev.mutastic.aggregator.merge;

import dev.mutastic.aggregator.store.Sources;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A module of the build, as it is checked out here.
 *
 * @param id {@code groupId:artifactId}
 * @param buildDirectory its {@code target}
 * @param sourceFolders those known so far; compiling the module may add more
 */
public record ReactorModule(
        String id,
        Path baseDirectory,
        Path buildDirectory,
        Charset sourceEncoding,
        Supplier<List<Path>> sourceFolders) {
    /** The sources of modules, by the names that a stream merged at the root gives them. */
    public static Sources sourcesOf(Collection<ReactorModule> modules, Path root) {
        Map<String, Charset> encodings = new HashMap<>();
        modules.forEach(
                module -> encodings.put(Rebase.of(module, root).prefix(), module.sourceEncoding()));
        return new Sources(
                root,
                encodings,
                () ->
                        modules.stream()
                                .flatMap(module -> module.sourceFolders().get().stream())
                                .toList());
    }

    /** The folder of its results. */
    public Path results() {
        return buildDirectory.resolve("mutastic").toAbsolutePath().normalize();
    }
}
