package dev.mutastic.maven.surefire;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Libraries;
import dev.mutastic.maven.build.Library;
import dev.mutastic.maven.build.RepositoryLibraries;
import dev.mutastic.maven.config.PluginConfiguration;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoExecution;

/** Describes how SurefireExecution runs a module's tests. */
public final class TestSetups {
    private final Build build;
    private final Libraries repository;
    private final List<String> extraJvmArguments;

    public TestSetups(Build build, List<String> extraJvmArguments) {
        this.build = build;
        this.repository = new RepositoryLibraries(build);
        this.extraJvmArguments = extraJvmArguments;
    }

    /** Whether the pom turns every one of SurefireExecution's executions off. */
    public boolean allSkipped(List<MojoExecution> executions) {
        return !executions.isEmpty()
                && executions.stream().map(this::surefire).allMatch(SurefireExecution::isSkipped);
    }

    /** One for each execution that is not skipped and finds a test class. */
    public List<TestSetup> read(List<MojoExecution> executions) {
        List<TestSetup> setups =
                executions.stream()
                        .map(this::surefire)
                        .filter(surefire -> !surefire.isSkipped())
                        .flatMap(surefire -> read(surefire).stream())
                        .toList();
        setups.forEach(this::log);
        return setups;
    }

    /** SurefireExecution's limit on a JVM in seconds, by the id of each execution that has one. */
    public Map<String, Integer> timeLimits(List<MojoExecution> executions) {
        Map<String, Integer> limits = new HashMap<>();
        for (MojoExecution execution : executions) {
            SurefireExecution surefire = surefire(execution);
            surefire.settings()
                    .text("forkedProcessTimeoutInSeconds")
                    .map(String::strip)
                    .filter(text -> surefire.forks() && text.matches("\\d{1,9}"))
                    .ifPresent(text -> limits.put(surefire.id(), Integer.valueOf(text)));
        }
        return limits;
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
        return new SurefireExecution(
                execution.getExecutionId(),
                execution.getVersion(),
                PluginConfiguration.of(execution, build.compiledProject(), build.session()),
                execution.getPlugin().getDependencies());
    }

    private Optional<TestSetup> read(SurefireExecution surefire) {
        PluginConfiguration settings = surefire.settings();
        Path classes = settings.path("classesDirectory").orElseThrow();
        Path testClasses = settings.path("testClassesDirectory").orElseThrow();
        var dependencies = new TestDependencies(settings, build.project().getArtifacts());
        Optional<TestNgSuites> suites = TestNgSuites.of(surefire);
        TestPatterns patterns =
                suites.map(TestNgSuites::patterns).orElseGet(() -> TestPatterns.of(surefire));
        List<String> tests =
                concat(List.of(testClasses), dependencies.toScan()).stream()
                        .flatMap(root -> patterns.scan(root).stream())
                        .distinct()
                        .toList();
        if (tests.isEmpty()) {
            return Optional.empty();
        }
        Departures.of(surefire).forEach(build.notices()::warn);

        List<Library> own = dependencies.onClassPath();
        List<Library> engines = engines(surefire);
        Frameworks frameworks = Frameworks.of(surefire, keys(own), keys(engines));
        if (frameworks.none()) {
            throw noFramework(surefire, keys(own));
        }
        var platform = new PlatformLibraries(frameworks, own, engines, repository, build.notices());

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
                                dependencies.additions(repository, workingDirectory)));
        TestJvm jvm = TestJvm.of(surefire, build);
        Optional<ModulePath> modules =
                ModulePath.of(surefire, jvm, classes, testClasses, testPath, tests);

        List<String> arguments = new ArrayList<>(argLine(surefire));
        modules.ifPresent(path -> arguments.addAll(path.options()));
        arguments.addAll(
                ArgLine.after(
                        arguments, extraJvmArguments, build.compiledProject().getProperties()));

        Map<String, String> properties =
                TestEnvironment.systemProperties(
                        surefire, build.session().getUserProperties(), build.notices());
        properties.put("basedir", base.toString());
        properties.put(
                "localRepository",
                build.session()
                        .getRepositorySession()
                        .getLocalRepository()
                        .getBasedir()
                        .getAbsolutePath());
        properties.put("surefire.test.class.path", ModulePath.join(testPath));

        Map<String, String> providerProperties =
                ProviderProperties.of(
                        surefire, frameworks, patterns, keys(concat(own, engines)), roots);
        suites.ifPresent(
                files -> files.providerProperties().forEach(providerProperties::putIfAbsent));

        return Optional.of(
                new TestSetup(
                        surefire.id(),
                        jvm.executable(),
                        arguments,
                        concat(
                                modules.map(ModulePath::classPath).orElse(testPath),
                                concat(provider(), platform.added())),
                        modules.isPresent(),
                        TestEnvironment.variables(surefire, jvm, System.getenv()),
                        properties,
                        workingDirectory,
                        settings.flag("enableAssertions", true)
                                && !arguments.contains("-da")
                                && !arguments.contains("-disableassertions"),
                        roots,
                        tests,
                        patterns.methodPatterns(),
                        providerProperties,
                        ProviderProperties.runOrder(surefire),
                        surefire.reusesForks()));
    }

    private List<String> argLine(SurefireExecution surefire) {
        return surefire.settings()
                .text("argLine")
                .filter(line -> surefire.forks())
                .map(line -> ArgLine.read(line, build.compiledProject().getProperties()))
                .orElse(List.of());
    }

    /**
     * SurefireExecution shows its own dependencies to the tests if they hold an engine or a
     * provider.
     */
    private List<Library> engines(SurefireExecution surefire) {
        List<Library> libraries =
                repository.withDependencies(
                        surefire.dependencies().stream()
                                .filter(dependency -> !Frameworks.isProvider(dependency))
                                .toList());
        boolean shown =
                keys(libraries).contains(Frameworks.ENGINE_API)
                        || surefire.dependencies().stream().anyMatch(Frameworks::isProvider);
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

    private static SetupException noFramework(SurefireExecution surefire, Set<String> libraries) {
        if (libraries.contains(Frameworks.COMMONS)) {
            return new SetupException(
                    """
                    Surefire %s does not run this module's JUnit Platform tests, so mvn test skips them all.
                    Set the version of maven-surefire-plugin in the pom to 3.2.5 or later."""
                            .formatted(surefire.version()));
        }
        return new SetupException(
                """
                The module has test classes but no test framework that Surefire runs.
                Add JUnit or TestNG to its dependencies.""");
    }

    private static Set<String> keys(List<Library> libraries) {
        return libraries.stream().map(Library::key).collect(Collectors.toSet());
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
