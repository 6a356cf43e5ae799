package dev.mutastic.maven.surefire;

import dev.mutastic.maven.config.PluginConfiguration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.apache.maven.model.Dependency;

/**
 * One execution of {@code surefire:test}.
 *
 * @param dependencies those that the pom gives to the plugin: providers and engines
 */
record SurefireExecution(
        String id, String version, PluginConfiguration settings, List<Dependency> dependencies) {

    boolean isAtLeast(String other) {
        return new ComparableVersion(version).compareTo(new ComparableVersion(other)) >= 0;
    }

    /**
     * From 3.6, SurefireExecution has one provider, and runs JUnit 4 and TestNG through engines.
     */
    boolean runsEverythingOnThePlatform() {
        return isAtLeast("3.6.0-M1");
    }

    boolean isSkipped() {
        return Stream.of("skip", "skipTests", "skipExec")
                .anyMatch(name -> settings.flag(name, false));
    }

    /** If not, tests run inside Maven, and SurefireExecution ignores the settings for a new JVM. */
    boolean forks() {
        return !settings.text("forkCount").orElse("1").strip().equals("0")
                && !forkModeIs("never", "none");
    }

    boolean reusesForks() {
        return !forks() || settings.flag("reuseForks", true) && !forkModeIs("always", "pertest");
    }

    private boolean forkModeIs(String name, String alias) {
        return settings.text("forkMode")
                .filter(mode -> mode.equalsIgnoreCase(name) || mode.equalsIgnoreCase(alias))
                .isPresent();
    }
}
