package dev.mutastic.core.project;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/**
 * What it takes to suggest tests. The compilers' settings are read only when a test is compiled.
 *
 * @param budget how long the search for one mutant may take
 * @param javac the options that the module's tests are compiled with, without any path of classes
 */
public record SuggestSettings(
        Duration budget, Supplier<List<String>> javac, Supplier<Kotlin> kotlin) {
    /** For a module that sets nothing, and has no Kotlin. */
    public static final SuggestSettings PLAIN =
            new SuggestSettings(
                    Duration.ofSeconds(2), List::of, () -> new Kotlin(List.of(), List.of()));

    /**
     * The module's Kotlin compiler.
     *
     * @param jars empty if it has none
     */
    public record Kotlin(List<Path> jars, List<String> options) {}
}
