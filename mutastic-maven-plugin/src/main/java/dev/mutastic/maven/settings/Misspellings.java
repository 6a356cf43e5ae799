package dev.mutastic.maven.settings;

import dev.mutastic.events.model.Nearest;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.config.PluginConfiguration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.descriptor.Parameter;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Finds parameters that no goal has. Maven ignores them, so a mistyped threshold would pass every
 * build.
 */
final class Misspellings {
    /** The engine reads it as a system property, so it works on the command line only. */
    private static final String TRACE = "trace";

    private Misspellings() {}

    static List<String> in(Build build) {
        List<String> known =
                build.execution().getMojoDescriptor().getPluginDescriptor().getMojos().stream()
                        .flatMap(goal -> Parameters.declaredBy(goal).stream())
                        .map(Parameter::getName)
                        .toList();
        return Stream.concat(onCommandLine(build), inPom(build.declaredPlugin()))
                .distinct()
                .filter(name -> !known.contains(name))
                .map(
                        name ->
                                "Mutastic has no parameter \"%s\", and ignores it.%s"
                                        .formatted(name, Nearest.hint(name, known)))
                .toList();
    }

    /** A property that the pom defines, such as {@code mutastic.version}, is the project's own. */
    private static Stream<String> onCommandLine(Build build) {
        return build.session().getUserProperties().stringPropertyNames().stream()
                .filter(
                        name ->
                                name.startsWith(Parameters.PREFIX)
                                        && !build.project().getProperties().containsKey(name))
                .map(name -> name.substring(Parameters.PREFIX.length()))
                .filter(name -> !name.equals(TRACE))
                .sorted();
    }

    private static Stream<String> inPom(Plugin plugin) {
        return PluginConfiguration.declaredIn(plugin)
                .flatMap(configuration -> Stream.of(configuration.getChildren()))
                .map(Xpp3Dom::getName);
    }
}
