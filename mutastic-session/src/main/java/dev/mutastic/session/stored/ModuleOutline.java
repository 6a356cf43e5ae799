package dev.mutastic.session.stored;

import dev.mutastic.session.project.ProjectModule;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a module before it is compiled. See {@link ProjectModule} for the values that it
 * has too.
 *
 * @param aliases what {@code testsFrom} may call it, besides its id and its name
 * @param uses the ids of the modules that it or its tests depend on directly
 * @param parents the ids of the modules that it inherits settings from
 */
public record ModuleOutline(
        String id,
        String name,
        List<String> aliases,
        Path baseDirectory,
        Path buildDirectory,
        Path reportsDirectory,
        String sourceEncoding,
        List<Path> sources,
        List<Path> testSources,
        List<Path> resources,
        List<Path> testResources,
        boolean hasCode,
        boolean runsInBuild,
        List<String> uses,
        Set<String> parents,
        Declared settings) {

    /**
     * Our parameters as the build files set them for this module.
     *
     * @param texts a list among them has commas between its items
     * @param lists whose items are taken as they are
     * @param own the names of those that it sets itself, and does not inherit
     * @param pit by PIT's names; null unless the build configures PIT and not us
     * @param fromPit the names of those that the front end has taken from PIT itself, if any
     */
    public record Declared(
            Map<String, String> texts,
            Map<String, List<String>> lists,
            Set<String> own,
            @Nullable Map<String, List<String>> pit,
            @Nullable Set<String> fromPit) {
        /** For a front end that leaves PIT's settings to the session. */
        public Declared(
                Map<String, String> texts,
                Map<String, List<String>> lists,
                Set<String> own,
                @Nullable Map<String, List<String>> pit) {
            this(texts, lists, own, pit, null);
        }
    }
}
