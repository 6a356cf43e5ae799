package dev.mutastic.maven.surefire;

import static org.apache.maven.surefire.api.booter.ProviderParameterNames.EXCLUDEDGROUPS_PROP;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.EXCLUDES_SCAN_LIST;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.GROUPS_PROP;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.INCLUDES_SCAN_LIST;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.INCLUDE_JUNIT5_ENGINES_PROP;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.RUN_ORDER_PROP;

import dev.mutastic.maven.build.Library;
import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.session.stored.ClassPatterns;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Spares the usual project the JVM start that it takes to ask Surefire. It answers only where
 * nothing is left to interpret: one framework, and at most plain lists of patterns, which go to
 * Surefire's own matcher.
 */
final class UsualTests {
    /** For the worker's provider, where it stands in for one of those for JUnit 4. */
    static final Map<String, String> ONLY_VINTAGE =
            Map.of(INCLUDE_JUNIT5_ENGINES_PROP, "junit-vintage");

    /** With any of these, Surefire is asked. */
    private static final List<String> UNUSUAL =
            List.of(
                    "includesFile",
                    "excludesFile",
                    "dependenciesToScan",
                    "suiteXmlFiles",
                    "objectFactory",
                    "includeJUnit5Engines",
                    "excludeJUnit5Engines");

    private final SurefireExecution surefire;
    private final PluginConfiguration settings;
    private final List<Library> libraries;

    UsualTests(SurefireExecution surefire, List<Library> libraries) {
        this.surefire = surefire;
        this.settings = surefire.settings();
        this.libraries = libraries;
    }

    /** Empty if Surefire must be asked. */
    Optional<ChosenTests> in(Path testClasses) {
        boolean usual =
                !surefire.integration()
                        && surefire.dependencies().isEmpty()
                        && UNUSUAL.stream().allMatch(name -> settings.list(name).isEmpty())
                        && Stream.of("test", "includes", "excludes").allMatch(this::isPlain)
                        && isUnchanged("junitArtifactName", Engines.JUNIT4)
                        && isUnchanged("testNGArtifactName", Engines.TESTNG)
                        && Set.of("configurationParameters")
                                .containsAll(settings.map("properties").keySet());
        return usual ? engines().map(engines -> choose(engines, testClasses)) : Optional.empty();
    }

    /** Empty unless the names of the files in that folder are all that Surefire's scan goes by. */
    Optional<ClassPatterns> patterns(Path testClasses) {
        boolean plain =
                UNUSUAL.stream().allMatch(name -> settings.list(name).isEmpty())
                        && Stream.of("test", "includes", "excludes").allMatch(this::isPlain)
                        && !surefire.integration();
        return plain ? ClassFiles.patterns(testClasses, includes(), excludes()) : Optional.empty();
    }

    private List<String> includes() {
        return orElse("test", orElse("includes", defaultIncludes()));
    }

    private List<String> excludes() {
        return settings.list("test").isEmpty() ? orElse("excludes", List.of("**/*$*")) : List.of();
    }

    private Optional<Engines> engines() {
        boolean junit4 = has(Engines.JUNIT4) || has("junit:junit-dep");
        if (has(Engines.TESTNG)) {
            // Its engine orders classes by their hash codes, which only Surefire 3.6 accepts.

            return onlyIf(
                    !junit4
                            && !has(Engines.COMMONS)
                            && Engines.hasAtLeast(libraries, Engines.TESTNG, "6.14.3")
                            && surefire.runsEverythingOnThePlatform(),
                    new Engines(false, false, true));
        }
        if (!has(Engines.COMMONS)) {
            return onlyIf(
                    Engines.vintageRunsAll(libraries)
                            && Stream.of("groups", "excludedGroups", "parallel")
                                    .allMatch(name -> settings.text(name).isEmpty()),
                    new Engines(false, true, false));
        }
        boolean addsJupiter = has(Engines.JUPITER_API) && !has(Engines.JUPITER);
        boolean mayAddVintage =
                junit4
                        && !has(Engines.VINTAGE)
                        && (addsJupiter || surefire.runsEverythingOnThePlatform());
        return onlyIf(
                surefire.isAtLeast(addsJupiter ? "3.0.0-M4" : "2.22.0")
                        && (addsJupiter || has(Engines.ENGINE_API))
                        && !mayAddVintage
                        && !has(Engines.PLATFORM_RUNNER),
                new Engines(addsJupiter, false, false));
    }

    private ChosenTests choose(Engines engines, Path testClasses) {
        List<String> test = settings.list("test");
        List<String> includes = includes();
        List<String> excludes = excludes();
        Map<String, String> properties = new LinkedHashMap<>(settings.map("properties"));
        settings.text("groups").ifPresent(groups -> properties.put(GROUPS_PROP, groups));
        settings.text("excludedGroups")
                .ifPresent(groups -> properties.put(EXCLUDEDGROUPS_PROP, groups));
        if (engines.testNg()) {
            // The provider only asks whether this is set, to leave the groups to TestNG.
            properties.put("testng.version", "any");
        }
        boolean onPlatform = surefire.runsEverythingOnThePlatform();
        if (onPlatform) {
            properties.put(INCLUDES_SCAN_LIST, String.join(",", includes));
            if (!excludes.isEmpty()) {
                properties.put(EXCLUDES_SCAN_LIST, String.join(",", excludes));
            }
            properties.put(RUN_ORDER_PROP, surefire.runOrder());
        } else if (engines.vintage()) {
            properties.putAll(ONLY_VINTAGE);
        }
        return new ChosenTests(
                ClassFiles.matching(testClasses, includes, excludes),
                test,
                properties,
                engines,
                List.of(),
                engines.vintage() && !onPlatform);
    }

    private List<String> defaultIncludes() {
        return surefire.isAtLeast("2.20")
                ? List.of("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java")
                : List.of("**/Test*.java", "**/*Test.java", "**/*TestCase.java");
    }

    /** Older versions match in other ways, and an empty element turns the defaults off. */
    private boolean isPlain(String patterns) {
        List<String> all = settings.list(patterns);
        return settings.objects(patterns).size() == settings.items(patterns).size()
                && (all.isEmpty() || surefire.isAtLeast("2.19.1"));
    }

    private boolean isUnchanged(String setting, String usual) {
        return settings.text(setting).orElse(usual).equals(usual);
    }

    private List<String> orElse(String patterns, List<String> defaults) {
        return settings.list(patterns).isEmpty() ? defaults : settings.list(patterns);
    }

    private boolean has(String key) {
        return Engines.has(libraries, key);
    }

    private static Optional<Engines> onlyIf(boolean certain, Engines engines) {
        return certain ? Optional.of(engines) : Optional.empty();
    }
}
