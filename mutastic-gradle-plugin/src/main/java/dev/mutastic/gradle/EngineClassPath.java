package dev.mutastic.gradle;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.attributes.Usage;
import org.gradle.api.initialization.dsl.ScriptHandler;

/** Resolves the engine, apart from every class path of the build. Public for the init script. */
public final class EngineClassPath {
    private static final String GROUP = "dev.mutastic";

    /** The artifact that does every goal but those of the {@link #SERVER}. */
    public static final String ENGINE = "mutastic-session";

    public static final String SERVER = "mutastic-server";

    private EngineClassPath() {}

    /** From the repositories of a script's own class path. */
    public static Configuration from(ScriptHandler script, String artifact) {
        return script.getConfigurations()
                .detachedConfiguration(script.getDependencies().create(coordinates(artifact)));
    }

    /**
     * The repositories that have the plugin have the engine too. Those of {@code buildSrc} or an
     * included build are out of reach, and the project's own stand in for them.
     */
    static Configuration of(Project project, String artifact) {
        ScriptHandler own = project.getBuildscript();
        Optional<ScriptHandler> declaring =
                new ProjectSettings(project)
                        .lineage()
                        .map(Project::getBuildscript)
                        .filter(EngineClassPath::declaresPlugin)
                        .findFirst();
        // Gradle lets a task resolve only in its own project.
        declaring
                .filter(script -> script != own)
                .ifPresent(script -> own.getRepositories().addAll(script.getRepositories()));
        Configuration engine =
                declaring.isPresent()
                        ? from(own, artifact)
                        : project.getConfigurations()
                                .detachedConfiguration(
                                        project.getDependencies().create(coordinates(artifact)));
        engine.getAttributes()
                .attribute(
                        Usage.USAGE_ATTRIBUTE,
                        project.getObjects().named(Usage.class, Usage.JAVA_RUNTIME));
        return engine;
    }

    static String version() {
        try (InputStream text = EngineClassPath.class.getResourceAsStream("version.txt")) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String coordinates(String artifact) {
        return GROUP + ":" + artifact + ":" + version();
    }

    private static boolean declaresPlugin(ScriptHandler script) {
        return script
                .getConfigurations()
                .getByName(ScriptHandler.CLASSPATH_CONFIGURATION)
                .getAllDependencies()
                .stream()
                .anyMatch(dependency -> GROUP.equals(dependency.getGroup()));
    }
}
