package dev.mutastic.core.incremental.cache;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Where a module's verdicts are kept, and what they hold under.
 *
 * @param folder the module's files go in it, beside those of other modules
 * @param root the project's topmost folder; files that tests read in it count as their input
 * @param environment a hash of each thing but the project's code that every verdict depends on, by
 *     its name on the console
 * @param rebuilt the folders and jars of other modules and snapshots. The environment leaves out
 *     what their resources hold, which counts only for the tests that read it.
 */
public record CacheSettings(
        Path folder, Path root, Map<String, String> environment, List<Path> rebuilt) {
    /** For a module that uses no other, with one hash for all of its environment. */
    public CacheSettings(Path folder, Path root, String environment) {
        this(folder, root, Map.of("the environment", environment), List.of());
    }
}
