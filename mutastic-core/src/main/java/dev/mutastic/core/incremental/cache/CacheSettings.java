package dev.mutastic.core.incremental.cache;

import java.nio.file.Path;

/**
 * Where a module's verdicts are kept, and what they hold under.
 *
 * @param folder the module's files go in it, beside those of other modules
 * @param root the project's topmost folder; files that tests read in it count as their input
 * @param environment a hash of all but the project's code that a verdict depends on
 */
public record CacheSettings(Path folder, Path root, String environment) {}
