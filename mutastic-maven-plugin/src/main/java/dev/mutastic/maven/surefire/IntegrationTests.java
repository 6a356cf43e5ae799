package dev.mutastic.maven.surefire;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.TestLifecycle;
import dev.mutastic.maven.config.PluginConfiguration;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** The tests that {@code mvn test} stops short of: Failsafe's, and Surefire's in a later phase. */
public record IntegrationTests(Build build) {
    private static final String FAILSAFE = "maven-failsafe-plugin";

    private record Declared(Plugin plugin, PluginExecution execution, String goal) {}

    /** Each is planned by itself, so that no plugin for packaging need be fetched. */
    public List<MojoExecution> executions() {
        return declared()
                .map(
                        each ->
                                "%s:%s@%s"
                                        .formatted(
                                                each.plugin().getKey(),
                                                each.goal(),
                                                each.execution().getId()))
                .flatMap(task -> TestLifecycle.plan(build, true, task).stream())
                .toList();
    }

    /**
     * The classes that they are set to run, for a hint. Only the pom is read, since an offline
     * build may never have fetched Failsafe.
     */
    public List<String> classes() {
        return declared().flatMap(each -> classes(each).stream()).distinct().toList();
    }

    private List<String> classes(Declared declared) {
        PluginConfiguration settings =
                PluginConfiguration.of(build.execution(), build.compiledProject(), build.session())
                        .with((Xpp3Dom) declared.execution().getConfiguration());
        if (Stream.of("skip", "skipTests", "skipITs")
                .anyMatch(name -> settings.flag(name, false))) {
            return List.of();
        }
        List<String> includes = settings.list("includes");
        if (includes.isEmpty() && !declared.plugin().getArtifactId().equals(FAILSAFE)) {
            includes = List.of("**/Test*", "**/*Test", "**/*Tests", "**/*TestCase");
        }
        return ClassFiles.matching(
                settings.path("testClassesDirectory")
                        .orElse(Path.of(build.project().getBuild().getTestOutputDirectory())),
                includes.isEmpty() ? List.of("**/IT*", "**/*IT", "**/*ITCase") : includes,
                Stream.concat(Stream.of("**/*$*"), settings.list("excludes").stream()).toList());
    }

    private Stream<Declared> declared() {
        return Stream.concat(
                declared("maven-surefire-plugin", "test"), declared(FAILSAFE, "integration-test"));
    }

    private Stream<Declared> declared(String artifactId, String goal) {
        return build.project().getBuildPlugins().stream()
                .filter(plugin -> plugin.getArtifactId().equals(artifactId))
                .flatMap(
                        plugin ->
                                plugin.getExecutions().stream()
                                        .filter(execution -> execution.getGoals().contains(goal))
                                        .filter(execution -> isLate(execution, artifactId))
                                        .map(execution -> new Declared(plugin, execution, goal)));
    }

    /** Wherever Failsafe is bound, only Surefire's tests count as those of the build's test run. */
    private static boolean isLate(PluginExecution execution, String artifactId) {
        String phase = execution.getPhase();
        if (artifactId.equals(FAILSAFE) && (phase == null || phase.equals("test"))) {
            return true;
        }
        return phase != null && phase.matches(".*(package|integration-test|verify|install|deploy)");
    }
}
