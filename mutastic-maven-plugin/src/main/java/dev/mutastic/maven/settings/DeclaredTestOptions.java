package dev.mutastic.maven.settings;

import dev.mutastic.maven.config.PluginConfiguration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.PluginContainer;
import org.apache.maven.model.Profile;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Surefire's argLine, system properties and environment variables as the poms spell them. Only
 * properties that a pom or the command line sets are filled in. What a build works out, such as a
 * path, a free port or the time, stays a placeholder, since it differs between the shards of a run.
 */
public final class DeclaredTestOptions {
    private static final List<String> SETTINGS =
            List.of(
                    "argLine",
                    "systemProperties",
                    "systemPropertyVariables",
                    "environmentVariables");
    private static final Pattern PLACEHOLDER = Pattern.compile("[$@]\\{([^}]+)}");

    private final List<ModelBase> sections = new ArrayList<>();
    private final Properties properties = new Properties();

    private DeclaredTestOptions() {}

    public static List<String> of(MavenProject project, Properties commandLine) {
        DeclaredTestOptions options = new DeclaredTestOptions();
        options.read(project);
        options.properties.putAll(commandLine);
        // Surefire takes this property where its configuration has no argLine.
        Stream<String> argLine = Stream.ofNullable(options.properties.getProperty("argLine"));
        return Stream.concat(
                        argLine, options.sections.stream().flatMap(DeclaredTestOptions::settingsIn))
                .map(text -> options.fill(text, Set.of()).strip().replaceAll("\\s+", " "))
                .toList();
    }

    /** Parents first, and each pom before its profiles, so that later properties win. */
    private void read(MavenProject project) {
        if (project.getParent() != null) {
            read(project.getParent());
        }
        Model pom = project.getOriginalModel();
        if (pom != null) {
            List<String> active = project.getActiveProfiles().stream().map(Profile::getId).toList();
            add(pom);
            pom.getProfiles().stream()
                    .filter(each -> active.contains(each.getId()))
                    .forEach(this::add);
        }
    }

    private void add(ModelBase section) {
        sections.add(section);
        properties.putAll(section.getProperties());
    }

    private static Stream<String> settingsIn(ModelBase section) {
        BuildBase build =
                section instanceof Model pom ? pom.getBuild() : ((Profile) section).getBuild();
        return Stream.ofNullable(build)
                .<PluginContainer>flatMap(
                        own ->
                                Stream.concat(
                                        Stream.ofNullable(own.getPluginManagement()),
                                        Stream.of(own)))
                .flatMap(container -> container.getPlugins().stream())
                .filter(plugin -> "maven-surefire-plugin".equals(plugin.getArtifactId()))
                .flatMap(PluginConfiguration::declaredIn)
                .flatMap(all -> SETTINGS.stream().flatMap(name -> Stream.of(all.getChildren(name))))
                .map(DeclaredTestOptions::text);
    }

    private static String text(Xpp3Dom element) {
        return element.getName()
                + "="
                + Objects.toString(element.getValue(), "")
                + Stream.of(element.getChildren()).map(DeclaredTestOptions::text).toList();
    }

    /**
     * @param open the properties being filled in, one of which a late {@code @{argLine}} may name
     */
    private String fill(String text, Set<String> open) {
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(
                        placeholder -> {
                            String value = properties.getProperty(placeholder.group(1));
                            Set<String> deeper = new HashSet<>(open);
                            boolean known = value != null && deeper.add(placeholder.group(1));
                            return Matcher.quoteReplacement(
                                    known ? fill(value, deeper) : placeholder.group());
                        });
    }
}
