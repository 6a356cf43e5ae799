package dev.mutastic.maven.surefire;

import static org.apache.maven.surefire.api.booter.ProviderParameterNames.EXCLUDEDGROUPS_PROP;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.GROUPS_PROP;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.RUN_ORDER_PROP;

import dev.mutastic.maven.build.Library;
import dev.mutastic.session.frontend.TypedText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the tests from what Surefire wrote for one of its JVMs. The JUnit Platform runs them where
 * it is known to run the same ones in the same way, and else the project's own provider does.
 */
final class RecordedChoice {
    /** What is about this one JVM, and would make every build look different to the cache. */
    private static final Pattern OF_THE_JVM =
            Pattern.compile(
                    "(tc\\.|\\w*[cC]lassPathUrl\\.|mainCliOptions)\\d+|reportsDirectory|pluginPid"
                            + "|forkN\\w+|runOrderRandomSeed|runStatisticsFile");

    private final SurefireExecution surefire;
    private final List<Library> libraries;
    private final Properties settings;
    private final List<Path> jars;

    RecordedChoice(SurefireExecution surefire, List<Library> libraries, RecordedFork fork) {
        this.surefire = surefire;
        this.libraries = libraries;
        this.settings = fork.providerSettings();
        this.jars =
                Stream.of(
                                RecordedFork.list(fork.record(), "classPath."),
                                RecordedFork.list(settings, "surefireClassPathUrl."),
                                RecordedFork.list(settings, "classPathUrl."))
                        .flatMap(List::stream)
                        .map(entry -> Path.of(entry).normalize())
                        .filter(Files::isRegularFile)
                        .distinct()
                        .toList();
    }

    ChosenTests in(Path testClasses) {
        Map<String, String> properties = new TreeMap<>();
        settings.stringPropertyNames().stream()
                .filter(OF_THE_JVM.asMatchPredicate().negate())
                .forEach(name -> properties.put(name, settings.getProperty(name)));
        if (isProvider("junitplatform.JUnitPlatformProvider")) {
            if (!surefire.runsEverythingOnThePlatform()) {
                // The worker's provider is newer, and would act on these.
                properties.keySet().removeAll(List.of("listener", "reporter", RUN_ORDER_PROP));
            }
            Engines engines =
                    new Engines(
                            hasJar("junit-jupiter-engine"),
                            hasJar("junit-vintage-engine"),
                            hasJar("testng-engine"));
            return chosen(scanned(), properties, engines, List.of(), false);
        }
        boolean junit4 = isProvider("junit4.JUnit4Provider");
        boolean junit = junit4 || isProvider("junitcore.JUnitCoreProvider");
        if (junit
                && Engines.vintageRunsAll(libraries)
                && Stream.of(GROUPS_PROP, EXCLUDEDGROUPS_PROP, "listener", "requestedTestMethod")
                        .noneMatch(this::isSet)) {
            return chosen(
                    scanned(),
                    UsualTests.ONLY_VINTAGE,
                    new Engines(false, true, false),
                    List.of(),
                    junit4);
        }
        // A listener must hear of one run, not of one for each class.
        boolean byClass = (junit || isProvider("junit.JUnit3Provider")) && !isSet("listener");
        List<String> classes =
                readsSuiteFiles()
                        ? ClassFiles.matching(
                                testClasses, List.of("**/*.class"), List.of("**/*$*", "**/*-*"))
                        : scanned();
        if (!readsSuiteFiles()) {
            properties.keySet().removeIf(name -> name.startsWith("testSuiteXmlFiles"));
        }
        return chosen(classes, properties, Engines.NONE, jars, byClass);
    }

    /** {@code test} makes Surefire ignore them. */
    private boolean readsSuiteFiles() {
        return isProvider("testng.TestNGProvider")
                && isSet("testSuiteXmlFiles0")
                && surefire.settings().text("test").isEmpty();
    }

    private ChosenTests chosen(
            List<String> classes,
            Map<String, String> properties,
            Engines engines,
            List<Path> ownProvider,
            boolean classAtATime) {
        // Before 2.19 this setting holds no methods, and the scan has applied it.
        List<String> methodPatterns =
                surefire.isAtLeast("2.19")
                        ? TypedText.items(settings.getProperty("requestedTest", ""))
                        : List.of();
        return new ChosenTests(
                classes, methodPatterns, properties, engines, ownProvider, classAtATime);
    }

    private List<String> scanned() {
        return RecordedFork.list(settings, RecordedFork.TEST_CLASS);
    }

    private boolean isProvider(String name) {
        return settings.getProperty(RecordedFork.PROVIDER)
                .equals("org.apache.maven.surefire." + name);
    }

    private boolean isSet(String name) {
        return !settings.getProperty(name, "").isBlank();
    }

    private boolean hasJar(String artifactId) {
        return jars.stream()
                .anyMatch(jar -> String.valueOf(jar.getFileName()).startsWith(artifactId + "-"));
    }
}
