package dev.mutastic.maven.surefire;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.session.stored.ClassPatterns;
import dev.mutastic.session.stored.ReadyModule;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecution;

/** What the setups of one execution were made from, for a process that keeps them. */
public final class SuiteOrigin {
    private final Build build;
    private final SurefireExecution surefire;

    private SuiteOrigin(Build build, SurefireExecution surefire) {
        this.build = build;
        this.surefire = surefire;
    }

    /** Of those that are not skipped. */
    public static List<SuiteOrigin> of(Build build, List<MojoExecution> executions) {
        return executions.stream()
                .map(execution -> SurefireExecution.of(execution, build))
                .filter(surefire -> !surefire.isSkipped())
                .map(surefire -> new SuiteOrigin(build, surefire))
                .toList();
    }

    /** Where it looks for test classes. */
    public Path folder() {
        return surefire.settings().path("testClassesDirectory").orElseThrow();
    }

    /** The files that it takes settings from. */
    public Stream<Path> settingsFiles() {
        return Stream.of("systemPropertiesFile", "includesFile", "excludesFile")
                .flatMap(name -> surefire.settings().path(name).stream());
    }

    /** Also if the setup is lent, or one of several. */
    public boolean made(TestSetup setup) {
        return setup.projectRoots().get(0).equals(folder())
                && setup.name().matches(Pattern.quote(surefire.id()) + "( \\d+)?( @ .*)?");
    }

    /** A named module's JVM opens the packages of its tests, so a new class may change that too. */
    public ReadyModule.Suite stored(TestSetup setup) {
        PluginConfiguration settings = surefire.settings();
        Optional<ClassPatterns> patterns =
                new UsualTests(surefire, List.of())
                        .patterns(folder())
                        .filter(scan -> !setup.modular())
                        .filter(scan -> scan.classes().equals(setup.testClasses()));
        return new ReadyModule.Suite(
                setup.withEnvironment(
                        TestEnvironment.variables(surefire, TestJvm.of(surefire, build), Map.of())),
                surefire.forks() ? settings.list("excludedEnvironmentVariables") : List.of(),
                patterns.orElse(null));
    }
}
