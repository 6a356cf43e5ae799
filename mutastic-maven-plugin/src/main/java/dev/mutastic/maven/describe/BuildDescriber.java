package dev.mutastic.maven.describe;

import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectMaps;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.settings.Commands;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.project.CompileFailure;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.CompiledCode;
import dev.mutastic.session.stored.ModuleOutline;
import dev.mutastic.session.stored.ToolCommand;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;

/** Describes the whole build for the server, with just the tests that {@code run} would take. */
public final class BuildDescriber {
    private static final Pattern VARIABLE = Pattern.compile("[{>!]env\\.(\\w+)");

    /** A quiet Maven prints a compiler's errors twice, and ends with advice on its own options. */
    private static final String NOISE =
            "(?s)\\[ERROR] COMPILATION ERROR.*?(?=\\[ERROR] Failed to execute goal)"
                    + "|(\\[ERROR])? -> \\[Help \\d]|\\[ERROR] *\\R\\[ERROR] To see the full stack trace.*"
                    + "|\\[ERROR] ?|Failed to execute goal \\S+:serve \\S+ on project \\S+ ";

    private final Build build;
    private final MavenSession session;
    private final PluginDescriptor plugin;
    private final Parameters parameters;
    private final Map<String, CompiledCode> compiled = new LinkedHashMap<>();
    private final Set<Path> buildFiles = new LinkedHashSet<>();

    public BuildDescriber(Build build, Parameters parameters) {
        this.build = build;
        this.session = build.session();
        this.plugin = build.execution().getMojoDescriptor().getPluginDescriptor();
        this.parameters = parameters;
        findBuildFiles();
    }

    /**
     * Without this, the description has no compiled module.
     *
     * @throws CompileFailure if one does not compile
     */
    public void compile() {
        List<MavenModule> modules =
                List.copyOf(session.getProjects()).stream()
                        .filter(Modules::hasCode)
                        .map(project -> MavenModule.other(build, project))
                        .toList();
        modules.forEach(BuildDescriber::refuseReferenceMode);
        // All are compiled first, since a module may take tests from a later one.
        List<CompiledMavenModule> all = modules.stream().map(MavenModule::compile).toList();
        for (int i = 0; i < all.size(); i++) {
            StoredModule stored = new StoredModule(all.get(i));
            stored.buildFiles().forEach(buildFiles::add);
            compiled.put(modules.get(i).id(), stored.code(i == 0 ? otherVersion() : List.of()));
        }
    }

    public ToolCommand.Handover handover(BuildDescription.EngineJvm engine) {
        return new ToolCommand.Handover(description(engine), command());
    }

    private BuildDescription description(BuildDescription.EngineJvm engine) {
        MavenProject top = Modules.top(session);
        ProjectMap map = ProjectMaps.of(build);
        List<ModuleOutline> outlines = new ArrayList<>();
        for (int i = 0; i < map.modules().size(); i++) {
            ProjectMap.Module folders = map.modules().get(i);
            outlines.add(
                    new ModuleOutlines(build)
                            .of(
                                    session.getAllProjects().get(i),
                                    folders,
                                    compiled.get(folders.id())));
        }
        return new BuildDescription(
                engine,
                ProjectRoot.of(build.in(top)),
                Modules.id(top),
                outlines,
                session.getProjects().stream().map(Modules::id).collect(Collectors.toSet()),
                compiled,
                Commands.typed(parameters, build),
                plugin.getMojos().stream()
                        .flatMap(goal -> Parameters.declaredBy(goal).stream())
                        .map(Parameter::getName)
                        .distinct()
                        .toList(),
                session.getStartTime().getTime(),
                Commands.spelling(parameters, build),
                map.buildFiles(),
                List.copyOf(buildFiles),
                session.getRepositorySession()
                        .getLocalRepository()
                        .getBasedir()
                        .toPath()
                        .toAbsolutePath(),
                Map.of());
    }

    /** An editor starts the server with an environment of its own. */
    private ToolCommand command() {
        Map<String, String> environment = new TreeMap<>();
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        Optional.ofNullable(System.getenv("MAVEN_OPTS"))
                .ifPresent(options -> environment.put("MAVEN_OPTS", options));
        return new ToolCommand(
                Path.of(System.getProperty("user.dir")),
                Commands.arguments("serve", parameters, build),
                environment,
                buildFiles.stream()
                        .filter(Files::isRegularFile)
                        .flatMap(file -> VARIABLE.matcher(textOf(file)).results())
                        .map(found -> found.group(1))
                        .distinct()
                        .toList(),
                NOISE);
    }

    private void findBuildFiles() {
        MavenExecutionRequest request = session.getRequest();
        Stream<File> poms =
                session.getAllProjects().stream()
                        .flatMap(
                                project ->
                                        Stream.iterate(
                                                project, Objects::nonNull, MavenProject::getParent))
                        .map(MavenProject::getFile);
        Stream<File> settings =
                Stream.of(
                        request.getUserSettingsFile(),
                        request.getGlobalSettingsFile(),
                        request.getUserToolchainsFile(),
                        request.getGlobalToolchainsFile());
        Stream.concat(poms, settings)
                .filter(Objects::nonNull)
                .forEach(file -> buildFiles.add(file.toPath().toAbsolutePath().normalize()));
        Stream.ofNullable(request.getMultiModuleProjectDirectory())
                .flatMap(
                        folder ->
                                Stream.of("maven.config", "jvm.config", "extensions.xml")
                                        .map(folder.toPath().resolve(".mvn")::resolve))
                .forEach(buildFiles::add);
        for (MavenProject project : session.getProjects()) {
            project.getBuild().getFilters().stream()
                    .map(project.getBasedir().toPath()::resolve)
                    .forEach(buildFiles::add);
        }
    }

    /** The server has Maven run its own version of the plugin, whatever the pom says by then. */
    private List<String> otherVersion() {
        String declared = build.declaredPlugin().getVersion();
        return declared == null || declared.equals(plugin.getVersion())
                ? List.of()
                : List.of(
                        "This is Mutastic %s, but the pom has %s. For that one, run mutastic:serve or mutastic:watch again."
                                .formatted(plugin.getVersion(), declared));
    }

    private static void refuseReferenceMode(MavenModule module) {
        if (module.settings()
                .choice("isolation", List.of("auto", "jvm"))
                .equals(Optional.of("jvm"))) {
            throw new SetupException(
                    "The reference mode needs Maven itself, so watch and serve do not have it.\nAdd -Dmutastic.isolation=auto, or use mutastic:run.");
        }
    }

    /** Only names of variables are sought, which are in ASCII. */
    private static String textOf(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException unreadable) {
            return "";
        }
    }
}
