package dev.mutastic.maven.pit;

import dev.mutastic.maven.config.PluginConfiguration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.Profile;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Finds PIT in a module's pom. */
record PitPom(MavenProject module) {
    private static final String PIT = "org.pitest:pitest-maven";

    /**
     * What PIT would run with, unless the pom also configures our plugin. Maven has merged parents,
     * profiles and management into each execution by now.
     */
    Optional<Xpp3Dom> configuration(String ourKey) {
        BuildBase build = module.getBuild();
        // Asked many times in every build, and most have no PIT.
        if (module.getPlugin(PIT) == null
                && (build.getPluginManagement() == null
                        || !build.getPluginManagement().getPluginsAsMap().containsKey(PIT))) {
            return Optional.empty();
        }
        return declarations(build, PIT)
                .findFirst()
                .filter(pit -> module.getPlugin(PIT) != null || isMoreThanAVersion(pit))
                .filter(pit -> settings(build, ourKey).findAny().isEmpty())
                .map(
                        pit ->
                                deciding(pit).getConfiguration() instanceof Xpp3Dom elements
                                        ? elements
                                        : new Xpp3Dom("configuration"));
    }

    /** Whether a pom fills one of these settings of PIT's from the property. */
    boolean refersTo(String property, List<String> names) {
        return lineage()
                .map(MavenProject::getOriginalModel)
                .filter(Objects::nonNull)
                .flatMap(
                        pom ->
                                Stream.concat(
                                        Stream.<BuildBase>ofNullable(pom.getBuild()),
                                        pom.getProfiles().stream().map(Profile::getBuild)))
                .flatMap(build -> settings(build, PIT))
                .filter(setting -> names.contains(setting.getName()))
                .anyMatch(setting -> setting.toString().contains("${" + property + "}"));
    }

    /** The profiles with PIT in them that a typed property has switched on. */
    List<String> profilesActivatedBy(Properties typed) {
        return lineage()
                .flatMap(project -> project.getActiveProfiles().stream())
                .filter(profile -> declarations(profile.getBuild(), PIT).findAny().isPresent())
                .filter(
                        profile ->
                                profile.getActivation() != null
                                        && profile.getActivation().getProperty() != null
                                        && typed.containsKey(
                                                profile.getActivation().getProperty().getName()))
                .map(Profile::getId)
                .toList();
    }

    private Stream<MavenProject> lineage() {
        return Stream.iterate(module, Objects::nonNull, MavenProject::getParent);
    }

    /** A company's parent pom may pin the version for projects that never run PIT. */
    private static boolean isMoreThanAVersion(Plugin managed) {
        return managed.getConfiguration() != null
                || !managed.getExecutions().isEmpty()
                || !managed.getDependencies().isEmpty();
    }

    private static ConfigurationContainer deciding(Plugin pit) {
        List<PluginExecution> all = pit.getExecutions();
        return Stream.<ConfigurationContainer>concat(
                        all.stream().filter(execution -> "default-cli".equals(execution.getId())),
                        all.stream()
                                .filter(
                                        execution ->
                                                execution.getGoals().contains("mutationCoverage"))
                                .filter(execution -> !"none".equals(execution.getPhase())))
                .findFirst()
                .orElse(pit);
    }

    private static Stream<Xpp3Dom> settings(@Nullable BuildBase build, String key) {
        return declarations(build, key)
                .flatMap(PluginConfiguration::declaredIn)
                .flatMap(configuration -> Stream.of(configuration.getChildren()));
    }

    private static Stream<Plugin> declarations(@Nullable BuildBase build, String key) {
        return build == null
                ? Stream.empty()
                : Stream.concat(Stream.of(build), Stream.ofNullable(build.getPluginManagement()))
                        .flatMap(section -> section.getPlugins().stream())
                        .filter(plugin -> key.equals(plugin.getKey()));
    }
}
