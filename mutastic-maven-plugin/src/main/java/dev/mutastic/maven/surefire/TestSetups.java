package dev.mutastic.maven.surefire;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Libraries;
import dev.mutastic.maven.build.Library;
import dev.mutastic.maven.build.RepositoryLibraries;
import dev.mutastic.maven.config.PluginConfiguration;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Dependency;
import org.apache.maven.plugin.MojoExecution;

/** Describes how Surefire runs a module's tests. */
public final class TestSetups {
    private final Build build;
    private final Libraries repository;
    private final List<String> extraJvmArguments;

    public TestSetups(Build build, List<String> extraJvmArguments) {
        this.build = build;
        this.repository = new RepositoryLibraries(build);
        this.extraJvmArguments = extraJvmArguments;
    }

    /** Whether the pom turns every one of Surefire's executions off. */
    public boolean allSkipped(List<MojoExecution> executions) {
        return !executions.isEmpty()
                && executions.stream().map(this::surefire).allMatch(SurefireExecution::isSkipped);
    }

    /** One for each execution that is not skipped and finds a test class. */
    public List<TestSetup> read(List<MojoExecution> executions) {
        List<TestSetup> setups =
                executions.stream().flatMap(execution -> read(execution).stream()).toList();
        setups.forEach(this::log);
        return setups;
    }

    /** Whether the build goes on when one of these executions has a test that fails. */
    public boolean ignoresFailures(List<MojoExecution> executions) {
        return executions.stream()
                .map(this::surefire)
                .anyMatch(
                        surefire ->
                                !surefire.isSkipped()
                                        && surefire.settings().flag("testFailureIgnore", false));
    }

    private void log(TestSetup setup) {
        build.notices()
                .debug(
                        "Surefire's %s runs %s with %s %s, the provider's properties %s and the class path %s"
                                .formatted(
                                        setup.name(),
                                        setup.testClasses(),
                                        setup.java(),
                                        setup.jvmArguments(),
                                        setup.providerProperties(),
                                        setup.classPath()));
    }

    private SurefireExecution surefire(MojoExecution execution) {
        return SurefireExecution.of(execution, build);
    }

    private List<TestSetup> read(MojoExecution execution) {
        SurefireExecution surefire = surefire(execution);
        Path testClasses = surefire.settings().path("testClassesDirectory").orElseThrow();
        if (surefire.isSkipped()
                || (!Files.exists(testClasses)
                        && surefire.settings().list("dependenciesToScan").isEmpty())) {
            return List.of();
        }
        List<Library> own = dependencies(surefire).onClassPath();
        List<ChosenTests> found =
                new UsualTests(surefire, own)
                        .in(testClasses)
                        .map(List::of)
                        .orElseGet(
                                () ->
                                        new SurefireForks(build, extraJvmArguments, name -> true)
                                                .record(execution, true).stream()
                                                        .map(
                                                                fork ->
                                                                        new RecordedChoice(
                                                                                        surefire,
                                                                                        own, fork)
                                                                                .in(testClasses))
                                                        .toList());
        List<TestSetup> setups = new ArrayList<>();
        for (ChosenTests chosen : found) {
            if (!chosen.classes().isEmpty()) {
                String name = surefire.id() + (setups.isEmpty() ? "" : " " + (setups.size() + 1));
                setups.add(setup(name, surefire, chosen, own));
            }
        }
        if (!setups.isEmpty()) {
            Departures.of(surefire).forEach(build.notices()::warn);
        }
        return setups;
    }

    private TestDependencies dependencies(SurefireExecution surefire) {
        return new TestDependencies(surefire.settings(), build.project().getArtifacts());
    }

    private TestSetup setup(
            String name, SurefireExecution surefire, ChosenTests chosen, List<Library> own) {
        PluginConfiguration settings = surefire.settings();
        Path classes = surefire.classes(build);
        Path testClasses = settings.path("testClassesDirectory").orElseThrow();
        boolean ownProvider = !chosen.ownProvider().isEmpty();
        if (ownProvider) {
            refuseSkippedPlatformTests(surefire, chosen, own);
        }
        var platform =
                new PlatformLibraries(
                        chosen.engines(), own, engines(surefire), repository, build.notices());
        Path base = build.project().getBasedir().toPath();
        Path workingDirectory =
                settings.text("workingDirectory")
                        .map(ArgLine::withForkNumber)
                        .map(settings::resolve)
                        .orElse(base);
        List<Path> roots = List.of(testClasses, classes);
        List<Path> testPath =
                concat(
                        roots,
                        concat(
                                platform.own(),
                                dependencies(surefire).additions(repository, workingDirectory)));
        TestJvm jvm = TestJvm.of(surefire, build);
        Optional<ModulePath> modules =
                ModulePath.of(surefire, jvm, classes, testClasses, testPath, chosen.classes());

        List<String> arguments =
                new ArrayList<>(
                        ArgLine.read(surefire.argLine(), build.compiledProject().getProperties()));
        modules.ifPresent(path -> arguments.addAll(path.options()));
        arguments.addAll(
                ArgLine.after(
                        arguments, extraJvmArguments, build.compiledProject().getProperties()));

        List<Path> provider =
                ownProvider
                        ? chosen.ownProvider().stream()
                                .filter(
                                        jar ->
                                                !testPath.contains(jar)
                                                        && own.stream()
                                                                .noneMatch(
                                                                        library ->
                                                                                library.file()
                                                                                        .equals(
                                                                                                jar)))
                                .toList()
                        : provider();
        return new TestSetup(
                name,
                jvm.executable(),
                arguments,
                concat(
                        modules.map(ModulePath::classPath).orElse(testPath),
                        concat(platform.added(), provider)),
                modules.isPresent(),
                TestEnvironment.variables(surefire, jvm, System.getenv()),
                systemProperties(surefire, testPath),
                workingDirectory,
                settings.flag("enableAssertions", true)
                        && !arguments.contains("-da")
                        && !arguments.contains("-disableassertions"),
                roots,
                chosen.classes(),
                chosen.methodPatterns(),
                chosen.properties(),
                surefire.runOrder(),
                // A suite file runs whole in each of Surefire's JVMs.
                surefire.reusesForks()
                        || (ownProvider && chosen.properties().containsKey("testSuiteXmlFiles0")),
                new TestSetup.Rules(
                        ownProvider,
                        chosen.classAtATime(),
                        reruns(surefire, chosen),
                        surefire.seconds(),
                        surefire.integration()));
    }

    private Map<String, String> systemProperties(SurefireExecution surefire, List<Path> testPath) {
        Map<String, String> properties =
                TestEnvironment.systemProperties(
                        surefire, build.session().getUserProperties(), build.notices());
        properties.put("basedir", build.project().getBasedir().toPath().toString());
        properties.put(
                "localRepository",
                build.session()
                        .getRepositorySession()
                        .getLocalRepository()
                        .getBasedir()
                        .getAbsolutePath());
        properties.put("surefire.test.class.path", ModulePath.join(testPath));
        return properties;
    }

    /** A worker reruns no test that the project's own provider would not. */
    private static int reruns(SurefireExecution surefire, ChosenTests chosen) {
        boolean supported =
                !chosen.ownProvider().isEmpty()
                        || chosen.properties()
                                .entrySet()
                                .containsAll(UsualTests.ONLY_VINTAGE.entrySet())
                        || surefire.isAtLeast("3.0.0-M4");
        return supported ? surefire.reruns() : 0;
    }

    /** Surefire shows its own dependencies to the tests if they hold an engine or a provider. */
    private List<Library> engines(SurefireExecution surefire) {
        List<Library> libraries =
                repository.withDependencies(
                        surefire.dependencies().stream()
                                .filter(dependency -> !isProvider(dependency))
                                .toList());
        boolean shown =
                Engines.has(libraries, Engines.ENGINE_API)
                        || surefire.dependencies().stream().anyMatch(TestSetups::isProvider);
        return libraries.stream()
                .filter(library -> shown && !isSurefire(library.groupId()))
                .toList();
    }

    /** The provider is a dependency of this plugin, so Maven has fetched it already. */
    private List<Path> provider() {
        return build.execution().getMojoDescriptor().getPluginDescriptor().getArtifacts().stream()
                .filter(artifact -> isSurefire(artifact.getGroupId()))
                .map(Artifact::getFile)
                .map(File::toPath)
                .toList();
    }

    private static boolean isSurefire(String groupId) {
        return groupId.equals("org.apache.maven.surefire");
    }

    private static boolean isProvider(Dependency dependency) {
        return isSurefire(dependency.getGroupId())
                || dependency.getArtifactId().endsWith("surefire-provider");
    }

    /** Surefire would find no test and pass, which nobody means. */
    private static void refuseSkippedPlatformTests(
            SurefireExecution surefire, ChosenTests chosen, List<Library> own) {
        if (Engines.has(own, Engines.COMMONS)
                && chosen.properties()
                        .getOrDefault(RecordedFork.PROVIDER, "")
                        .endsWith(".JUnit3Provider")) {
            throw new SetupException(
                    """
                    Surefire %s does not run this module's JUnit Platform tests, so mvn test skips them all.
                    Set the version of maven-surefire-plugin in the pom to 3.2.5 or later."""
                            .formatted(surefire.version()));
        }
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
