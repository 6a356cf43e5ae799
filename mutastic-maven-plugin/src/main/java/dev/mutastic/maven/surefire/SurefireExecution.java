package dev.mutastic.maven.surefire;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.config.PluginConfiguration;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.apache.maven.model.Dependency;
import org.apache.maven.plugin.MojoExecution;

/**
 * One execution of {@code surefire:test}, or of {@code failsafe:integration-test}, which is built
 * from the same code.
 *
 * @param dependencies those that the pom gives to the plugin: providers and engines
 * @param integration whether the build comes to it only after the {@code test} phase
 */
record SurefireExecution(
        String id,
        String version,
        PluginConfiguration settings,
        List<Dependency> dependencies,
        boolean integration) {

    /** The orders that are the same in every run. */
    private static final Set<String> FIXED_ORDERS =
            Set.of("filesystem", "alphabetical", "reversealphabetical");

    /** Those after the {@code test} phase are planned by name, and so have no phase. */
    static SurefireExecution of(MojoExecution execution, Build build) {
        boolean failsafe = execution.getGoal().equals("integration-test");
        return new SurefireExecution(
                (failsafe ? "failsafe:" : "") + execution.getExecutionId(),
                execution.getVersion(),
                PluginConfiguration.of(execution, build.compiledProject(), build.session()),
                execution.getPlugin().getDependencies(),
                execution.getSource() == MojoExecution.Source.CLI);
    }

    /** Failsafe would take the packaged jar, which holds no mutant, or may not be there. */
    Path classes(Build build) {
        return settings.path("classesDirectory")
                .filter(path -> !integration)
                .orElse(Path.of(build.project().getBuild().getOutputDirectory()));
    }

    boolean isAtLeast(String other) {
        return new ComparableVersion(version).compareTo(new ComparableVersion(other)) >= 0;
    }

    /** From 3.6, Surefire has one provider, and runs JUnit 4 and TestNG through engines. */
    boolean runsEverythingOnThePlatform() {
        return isAtLeast("3.6.0-M1");
    }

    boolean isSkipped() {
        return Stream.of("skip", "skipTests", "skipExec", "skipITs")
                .anyMatch(name -> settings.flag(name, false));
    }

    /** If not, tests run inside Maven, and Surefire ignores the settings for a new JVM. */
    boolean forks() {
        return !settings.text("forkCount").orElse("1").strip().equals("0")
                && !forkModeIs("never", "none");
    }

    boolean reusesForks() {
        return !forks() || settings.flag("reuseForks", true) && !forkModeIs("always", "pertest");
    }

    /** An order that changes from run to run would make verdicts change too. */
    String runOrder() {
        return settings.text("runOrder")
                .map(order -> order.toLowerCase(Locale.ROOT))
                .filter(FIXED_ORDERS::contains)
                .orElse("filesystem");
    }

    /**
     * The steps between the two kinds of tests have not run. An argument that only they would fill
     * in, as JaCoCo's agent for Failsafe is, stays out.
     */
    String argLine() {
        String line = settings.text("argLine").filter(text -> forks()).orElse("");
        if (!integration) {
            return line;
        }
        return Pattern.compile("(?<!\\S)[@$]\\{([^}]+)}(?!\\S)")
                .matcher(line)
                .replaceAll(word -> settings.property(word.group(1)).isPresent() ? "$0" : "");
    }

    /** How often a test that fails is run again, and forgiven if it then passes. */
    int reruns() {
        return number("failOnFlakeCount") == 1 ? 0 : number("rerunFailingTestsCount");
    }

    /** The seconds that a JVM may take; 0 for no limit. */
    int seconds() {
        return forks() ? number("forkedProcessTimeoutInSeconds") : 0;
    }

    private int number(String name) {
        return settings.text(name)
                .map(String::strip)
                .filter(text -> text.matches("\\d{1,9}"))
                .map(Integer::parseInt)
                .orElse(0);
    }

    private boolean forkModeIs(String name, String alias) {
        return settings.text("forkMode")
                .filter(mode -> mode.equalsIgnoreCase(name) || mode.equalsIgnoreCase(alias))
                .isPresent();
    }
}
