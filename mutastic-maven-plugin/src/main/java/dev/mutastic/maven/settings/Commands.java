package dev.mutastic.maven.settings;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.build.Shared;
import dev.mutastic.session.frontend.CarriedProperties;
import dev.mutastic.session.frontend.Shell;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;

/** Works out how to spell a Maven command that sees the same mutants and tests as this build. */
public final class Commands {
    /** Their values are names from the project, which reports show anyway: {@code PasswordTest}. */
    private static final Pattern NAMES_CODE =
            Pattern.compile("test|groups|excludedGroups|surefire\\.(in|ex)clude\\w*");

    private Commands() {}

    /** Those that were asked for, and those that bring in PIT. */
    public static List<String> profiles(Parameters parameters, Build build) {
        return Stream.concat(
                        MavenOptions.of(build.session().getRequest()).profiles().stream(),
                        parameters.pit().profiles().stream())
                .distinct()
                .toList();
    }

    public static CommandLine of(Parameters parameters, Build build) {
        MavenOptions options = MavenOptions.of(build.session().getRequest());
        PluginDescriptor plugin = build.execution().getMojoDescriptor().getPluginDescriptor();
        return new MavenCommandLine(
                Shell.ofUser(),
                prefixResolves(plugin, build) ? MavenCommandLine.PREFIX : plugin.getId(),
                Parameters.executionToName(build).map(id -> "@" + id).orElse(""),
                options.arguments(),
                profiles(parameters, build),
                new CarriedProperties(Shared.of(build.session()), build.notices())
                        .among(
                                options.properties(),
                                name ->
                                        NAMES_CODE.matcher(name).matches()
                                                || parameters.pit().typed().containsKey(name)));
    }

    /**
     * A plugin group in the settings does not count: the command may be pasted on another machine.
     * Maven looks in the build's first module, which with {@code -pl} need not inherit from the
     * root.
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
        return declares(top, key) && declares(build.session().getTopLevelProject(), key);
    }

    private static boolean declares(MavenProject project, String plugin) {
        return project.getPlugin(plugin) != null
                || project.getPluginManagement() != null
                        && project.getPluginManagement().getPluginsAsMap().containsKey(plugin);
    }
}
