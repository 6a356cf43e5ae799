package dev.mutastic.maven.server;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.RepositoryLibraries;
import dev.mutastic.session.frontend.TypedText;
import dev.mutastic.session.project.Settings;
import dev.mutastic.session.stored.BuildDescription;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.maven.model.Dependency;
import org.apache.maven.plugin.descriptor.PluginDescriptor;

/** Says how to start the server: on Maven's JDK, with the plugin's own jars and its operators. */
public final class ServerJvm {
    /** Those of Maven's options that bear on the engine's memory, or on the key of its cache. */
    private static final Pattern CARRIED =
            Pattern.compile(
                    "-X(mx|ss).*|-D(file\\.encoding|user\\.(language|country|variant|timezone))=.*");

    private ServerJvm() {}

    public static BuildDescription.EngineJvm of(Build build) {
        PluginDescriptor plugin = build.execution().getMojoDescriptor().getPluginDescriptor();
        Dependency server = new Dependency();
        server.setGroupId(plugin.getGroupId());
        server.setArtifactId("mutastic-server");
        server.setVersion(plugin.getVersion());
        Map<String, Path> jars = new LinkedHashMap<>();
        plugin.getArtifacts().stream()
                .filter(artifact -> artifact.getFile() != null)
                .forEach(
                        artifact ->
                                jars.put(
                                        artifact.getGroupId() + ":" + artifact.getArtifactId(),
                                        artifact.getFile().toPath()));
        new RepositoryLibraries(build)
                .withDependencies(List.of(server), "mutastic-server")
                .forEach(library -> jars.putIfAbsent(library.key(), library.file()));
        return new BuildDescription.EngineJvm(
                plugin.getVersion(),
                Path.of(System.getProperty("java.home"), "bin", "java"),
                options(build),
                jars.values().stream().map(Path::toAbsolutePath).toList());
    }

    /**
     * The server should leave the cores to its workers. The project's processors and compiler
     * plugins run in it, and may reach into javac.
     */
    private static List<String> options(Build build) {
        List<String> options = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1"));
        ModuleLayer.boot().findModule("jdk.compiler").stream()
                .flatMap(compiler -> compiler.getPackages().stream())
                .filter(name -> name.startsWith("com.sun.tools.javac."))
                .sorted()
                .forEach(name -> options.add("--add-opens=jdk.compiler/" + name + "=ALL-UNNAMED"));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(CARRIED.asMatchPredicate())
                .forEach(options::add);
        String trace = Settings.PREFIX + TypedText.TRACE;
        if (build.session().getUserProperties().containsKey(trace)) {
            options.add("-D" + trace + "=true");
        }
        return options;
    }
}
