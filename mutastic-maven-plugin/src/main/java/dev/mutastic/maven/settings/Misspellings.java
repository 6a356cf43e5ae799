package dev.mutastic.maven.settings;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.session.frontend.TypedText;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.descriptor.Parameter;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Finds parameters that no goal has. */
final class Misspellings {
    private Misspellings() {}

    static List<String> in(Build build) {
        List<String> known =
                build.execution().getMojoDescriptor().getPluginDescriptor().getMojos().stream()
                        .flatMap(goal -> Parameters.declaredBy(goal).stream())
                        .map(Parameter::getName)
                        .toList();
        return TypedText.misspellings(
                Stream.concat(onCommandLine(build), inPom(build.declaredPlugin())), known);
    }

    /** A property that the pom defines, such as {@code mutastic.version}, is the project's own. */
    private static Stream<String> onCommandLine(Build build) {
        return build.session().getUserProperties().stringPropertyNames().stream()
                .filter(
                        name ->
                                name.startsWith(Parameters.PREFIX)
                                        && !build.project().getProperties().containsKey(name))
                .map(name -> name.substring(Parameters.PREFIX.length()))
                .filter(name -> !name.equals(TypedText.TRACE))
                .sorted();
    }

    private static Stream<String> inPom(Plugin plugin) {
        return PluginConfiguration.declaredIn(plugin)
                .flatMap(configuration -> Stream.of(configuration.getChildren()))
                .map(Xpp3Dom::getName);
    }
}
