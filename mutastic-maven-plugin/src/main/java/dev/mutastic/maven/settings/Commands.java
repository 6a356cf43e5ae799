package dev.mutastic.maven.settings;

import dev.mutastic.core.request.CommandLine;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;

/** Works out how to spell a Maven command that sees the same mutants and tests as this build. */
final class Commands {
    /** Not {@code jvmArgs}, which may hold a secret: commands are written into reports. */
    private static final List<String> CARRIED =
            List.of(
                    "operators",
                    "includes",
                    "excludes",
                    "excludeMethods",
                    "excludeCalls",
                    "arid",
                    "includeTests",
                    "excludeTests",
                    "testsFrom",
                    "skipFailingTests");

    private Commands() {}

    static CommandLine of(Parameters parameters, Build build) {
        Map<String, String> properties = new TreeMap<>(parameters.pit().typed());
        CARRIED.forEach(
                name ->
                        parameters
                                .typed(name)
                                .ifPresent(
                                        value -> properties.put(Parameters.PREFIX + name, value)));
        PluginDescriptor plugin = build.execution().getMojoDescriptor().getPluginDescriptor();
        return new CommandLine(
                prefixResolves(plugin, build) ? CommandLine.PREFIX : plugin.getId(),
                Stream.concat(
                                profiles(build.session()).stream(),
                                parameters.pit().profiles().stream())
                        .distinct()
                        .toList(),
                properties);
    }

    /**
     * A plugin group in the settings does not count: the command may be pasted on another machine.
     */
    private static boolean prefixResolves(PluginDescriptor plugin, Build build) {
        Path root = ProjectRoot.of(build);
        MavenProject top = Modules.top(build.session());
        while (!root.equals(top.getBasedir().toPath().toAbsolutePath().normalize())) {
            top = top.getParent();
            if (top == null || top.getFile() == null) {
                return false;
            }
        }
        String key = plugin.getPluginLookupKey();
        return top.getPlugin(key) != null
                || top.getPluginManagement() != null
                        && top.getPluginManagement().getPluginsAsMap().containsKey(key);
    }

    /** The request also lists the profiles that the settings activate, which need no mention. */
    private static List<String> profiles(MavenSession session) {
        MavenExecutionRequest request = session.getRequest();
        Set<String> inSettings =
                request.getProfiles().stream()
                        .map(profile -> profile.getId())
                        .collect(Collectors.toSet());
        return Stream.concat(
                        request.getActiveProfiles().stream().filter(id -> !inSettings.contains(id)),
                        request.getInactiveProfiles().stream().map(id -> "!" + id))
                .toList();
    }
}
