package dev.mutastic.session.project;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a module's results depend on, besides its classes and our settings.
 *
 * @param version of Mutastic
 * @param ownJars Mutastic's
 * @param libraries all that the module's tests depend on
 * @param testOptions the options of the test JVM as the build files spell them, without what a
 *     build works out, such as a free port, since that differs between the shards of a run
 * @param narrowed whether the command line leaves tests or mutants out in the build tool's terms
 * @param repository the folder that downloaded libraries are kept in
 */
public record BuildInputs(
        String version,
        List<Versioned> ownJars,
        List<Versioned> libraries,
        List<String> testOptions,
        boolean narrowed,
        Path repository) {
    /**
     * A library.
     *
     * @param changing its file, if that may change while the version stays; null for a release
     */
    public record Versioned(String name, String version, @Nullable Path changing) {}
}
