package dev.mutastic.maven.surefire;

import dev.mutastic.events.model.Notices;
import dev.mutastic.maven.build.Libraries;
import dev.mutastic.maven.build.Library;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Completes the tests' libraries with a launcher and engines of the project's own JUnit version.
 */
final class PlatformLibraries {
    private static final String LAUNCHER = "org.junit.platform:junit-platform-launcher";
    private static final String OPENTEST4J = "org.opentest4j:opentest4j";

    /** The last line that runs on Java 8. */
    private static final String DEFAULT_PLATFORM = "1.14.5";

    /** The first line with launcher sessions. */
    private static final String OLDEST_PLATFORM = "1.8.2";

    private static final Set<String> JUNIT5_GROUPS =
            Set.of("org.junit.platform", "org.junit.jupiter", "org.junit.vintage");

    private final Libraries repository;
    private final Notices notices;
    private final List<Library> own;
    private final List<Library> added = new ArrayList<>();

    /**
     * @param project the tests' dependencies
     * @param engines those that the pom gives to Surefire; the project's version of a library wins
     */
    PlatformLibraries(
            Engines needed,
            List<Library> project,
            List<Library> engines,
            Libraries repository,
            Notices notices) {
        this.repository = repository;
        this.notices = notices;
        this.own = new ArrayList<>(project);
        engines.stream().filter(engine -> find(engine.key()).isEmpty()).forEach(added::add);
        String platform = platformVersion();
        if (needed.jupiter()) {
            add(
                    Engines.JUPITER,
                    find(Engines.JUPITER_API)
                            .map(Library::version)
                            .orElse(engineVersion(platform)));
        }
        if (needed.vintage()) {
            add(Engines.VINTAGE, engineVersion(platform));
        }
        if (needed.testNg()) {
            add("org.junit.support:testng-engine", "1.1.0");
        }
        add(LAUNCHER, platform);
        add(Engines.ENGINE_API, platform);
        add(Engines.COMMONS, platform);
        add(OPENTEST4J, "1.3.0");
    }

    /** The tests' dependencies, in their order, with newer ones in the place of those too old. */
    List<Path> own() {
        return own.stream().map(Library::file).toList();
    }

    List<Path> added() {
        return added.stream().map(Library::file).toList();
    }

    private String platformVersion() {
        Optional<Library> platform = find(Engines.ENGINE_API).or(() -> find(Engines.COMMONS));
        if (platform.isEmpty() || !platform.get().isOlderThan("1.8.0")) {
            return platform.map(Library::version).orElse(DEFAULT_PLATFORM);
        }
        notices.warn(
                "JUnit Platform %s is too old to run tests one by one, so this run uses %s in its place. Upgrade it in the pom to test with the same version."
                        .formatted(platform.get().version(), OLDEST_PLATFORM));
        replaceAll(
                library -> {
                    if (JUNIT5_GROUPS.contains(library.groupId())) {
                        boolean isPlatform = library.groupId().equals("org.junit.platform");
                        return repository.jar(
                                library.key(),
                                isPlatform ? OLDEST_PLATFORM : engineVersion(OLDEST_PLATFORM));
                    }
                    return library.key().equals(OPENTEST4J)
                            ? repository.jar(OPENTEST4J, "1.3.0")
                            : library;
                });
        return OLDEST_PLATFORM;
    }

    private void replaceAll(UnaryOperator<Library> replacement) {
        own.replaceAll(replacement);
        added.replaceAll(replacement);
    }

    private void add(String key, String version) {
        if (find(key).isEmpty()) {
            added.add(repository.jar(key, version));
        }
    }

    private Optional<Library> find(String key) {
        return Stream.concat(own.stream(), added.stream())
                .filter(library -> library.key().equals(key))
                .findFirst();
    }

    /** Platform 1.x goes with engines 5.x; from 6 the versions are the same. */
    private static String engineVersion(String platform) {
        return platform.replaceFirst("^1\\.", "5.");
    }
}
