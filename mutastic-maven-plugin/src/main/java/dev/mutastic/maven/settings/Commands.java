package dev.mutastic.maven.settings;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.build.Shared;
import dev.mutastic.session.frontend.CarriedProperties;
import dev.mutastic.session.frontend.Shell;
import dev.mutastic.session.stored.BuildDescription.TypedProperty;
import dev.mutastic.session.stored.BuildDescription.TypedProperty.Kind;
import dev.mutastic.session.stored.ToolSpelling;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
                nameOf(plugin, build),
                execution(build),
                options.arguments(),
                profiles(parameters, build),
                new CarriedProperties(Shared.of(build.session()), build.notices())
                        .among(options.properties(), name -> namesCode(name, parameters)));
    }

    /** With {@link #typed}, it gives the same commands as {@link #of}. */
    public static ToolSpelling spelling(Parameters parameters, Build build) {
        PluginDescriptor plugin = build.execution().getMojoDescriptor().getPluginDescriptor();
        String name = nameOf(plugin, build);
        Map<String, String> goals = new TreeMap<>(Map.of("build", "verify"));
        plugin.getMojos()
                .forEach(
                        goal ->
                                goals.put(
                                        goal.getGoal(),
                                        name + ":" + goal.getGoal() + execution(build)));
        return new ToolSpelling(
                Stream.of(BuildTool.Term.values())
                        .collect(Collectors.toMap(Enum::name, MavenWords.TOOL::word)),
                "mvn",
                goals,
                List.of(""),
                List.of(),
                options(parameters, build));
    }

    public static List<TypedProperty> typed(Parameters parameters, Build build) {
        Set<String> byUser = MavenOptions.of(build.session().getRequest()).properties().keySet();
        Properties all = build.session().getUserProperties();
        List<TypedProperty> typed = new ArrayList<>();
        for (String name : new TreeSet<>(all.stringPropertyNames())) {
            Kind ofUser = namesCode(name, parameters) ? Kind.NAMES_CODE : null;
            typed.add(
                    new TypedProperty(
                            "-D",
                            name,
                            all.getProperty(name),
                            byUser.contains(name) ? ofUser : Kind.OF_THE_TOOL));
        }
        return typed;
    }

    /**
     * Starts this Maven for a goal of this version of the plugin, quietly. The properties are left
     * out.
     */
    public static List<String> arguments(String goal, Parameters parameters, Build build) {
        Path program =
                Path.of(
                        System.getProperty("maven.home", ""),
                        "bin",
                        File.separatorChar == '/' ? "mvn" : "mvn.cmd");
        String plugin = build.execution().getMojoDescriptor().getPluginDescriptor().getId();
        List<String> arguments =
                new ArrayList<>(
                        List.of(
                                Files.isExecutable(program)
                                        ? program.toAbsolutePath().toString()
                                        : String.valueOf(program.getFileName()),
                                "-B",
                                "-q",
                                plugin + ":" + goal + execution(build)));
        if (build.session().isOffline()) {
            arguments.add("-o");
        }
        arguments.addAll(options(parameters, build));
        return arguments;
    }

    private static List<String> options(Parameters parameters, Build build) {
        List<String> options = MavenOptions.of(build.session().getRequest()).arguments();
        List<String> profiles = profiles(parameters, build);
        if (!profiles.isEmpty()) {
            options.add("-P" + String.join(",", profiles));
        }
        return options;
    }

    private static boolean namesCode(String property, Parameters parameters) {
        return NAMES_CODE.matcher(property).matches()
                || parameters.pit().typed().containsKey(property);
    }

    private static String execution(Build build) {
        return Parameters.executionToName(build).map(id -> "@" + id).orElse("");
    }

    private static String nameOf(PluginDescriptor plugin, Build build) {
        return prefixResolves(plugin, build) ? MavenCommandLine.PREFIX : plugin.getId();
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
