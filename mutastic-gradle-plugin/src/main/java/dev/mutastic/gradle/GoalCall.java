package dev.mutastic.gradle;

import groovy.json.JsonSlurper;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.gradle.api.GradleException;
import org.gradle.api.file.FileCollection;
import org.gradle.api.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Completes a goal's {@link BuildOutline} with what the tasks have found, and has the goal done.
 */
final class GoalCall {
    /** The engine compiles suggested tests, with the project's processors and compiler plugins. */
    private static final List<String> JAVAC_PACKAGES =
            List.of(
                    "api",
                    "code",
                    "comp",
                    "file",
                    "jvm",
                    "main",
                    "model",
                    "parser",
                    "processing",
                    "tree",
                    "util");

    private final Goal goal;
    private final Map<String, Object> outline;
    private final Map<String, Object> description;
    private final Map<String, Object> compiled = new TreeMap<>();
    private final Path here = Path.of(System.getProperty("user.dir"));

    /**
     * @param options the task's, by the names of our parameters
     */
    GoalCall(
            Goal goal,
            Map<String, Object> shared,
            Map<String, String> options,
            List<String> testPatterns) {
        this.goal = goal;
        this.outline =
                object(
                        object(
                                        new JsonSlurper()
                                                .parseText(
                                                        String.valueOf(
                                                                shared.get(SharedBuild.OUTLINES))))
                                .get(goal.name()));
        this.description = object(outline.get("description"));
        object(outline.get("ids"))
                .forEach(
                        (path, id) ->
                                Optional.ofNullable(shared.get(DescribeModuleTask.key(path)))
                                        .ifPresent(parts -> compiled.put(id.toString(), parts)));
        compiled.values().stream()
                .flatMap(parts -> items(parts, "testTasks").stream())
                .forEach(
                        task ->
                                object(object(object(task).get("declared")).get("filter"))
                                        .put("commandLine", testPatterns));
        List<Object> typed = new ArrayList<>(items(description, "typed"));
        options.forEach(
                (name, value) ->
                        typed.add(
                                ProjectSettings.property(
                                        "-P", ProjectSettings.PREFIX + name, value)));
        GradleWords words = new GradleWords(here, path(description, "root"));
        new JsonObject(description)
                .with("compiled", compiled)
                .with("typed", typed)
                .with("startedMillis", shared.get(SharedBuild.STARTED))
                .with(
                        "spelling",
                        words.spelling(
                                items(outline, "scopes"),
                                testPatterns,
                                items(outline, "fileOptions")));
    }

    void run(FileCollection engine, Logger log) {
        if (outline.get("refusal") instanceof String refusal) {
            throw new GradleException(refusal);
        }
        items(outline, "warnings").forEach(warning -> log.warn(warning.toString()));
        List<File> classPath = new ArrayList<>(engine.getFiles());
        compiled.values().stream()
                .flatMap(parts -> items(parts, "operators").stream())
                .distinct()
                .forEach(jar -> classPath.add(LateValues.path(jar).toFile()));
        File java = newestJdk().resolve("bin").resolve("java").toFile();
        List<String> options = jvmOptions();
        description.put(
                "engine",
                Map.of(
                        "version",
                        EngineClassPath.version(),
                        "java",
                        java,
                        "options",
                        options,
                        "classPath",
                        classPath));
        String json =
                LateValues.json(
                        goal.isOfServer()
                                ? ServerHandover.of(
                                        description, object(outline.get("server")), here)
                                : description);
        String target = System.getenv(ServerHandover.TARGET);
        if (goal == Goal.SERVE && target != null) {
            LateValues.plain(new LateValues.Written(new File(target), json));
            return;
        }
        if (goal == Goal.DESCRIBE) {
            File file = path(outline, "file").toFile();
            LateValues.plain(new LateValues.Written(file, json + "\n"));
            log.lifecycle("Wrote {}", file);
            return;
        }
        List<String> command = new ArrayList<>(List.of(java.toString()));
        command.addAll(options);
        command.addAll(
                List.of(
                        "-cp",
                        classPath.stream()
                                .map(File::toString)
                                .collect(Collectors.joining(File.pathSeparator))));
        command.add(
                goal.isOfServer()
                        ? "dev.mutastic.server.HostedMain"
                        : "dev.mutastic.session.stored.EngineMain");
        command.add(goal.id());
        new EngineProcess(log).run(new ProcessBuilder(command).directory(here.toFile()), json);
    }

    /** The engine mostly waits for its workers, and should leave them the cores. */
    private List<String> jvmOptions() {
        List<String> options = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1"));
        JAVAC_PACKAGES.forEach(
                name ->
                        options.add(
                                "--add-opens=jdk.compiler/com.sun.tools.javac."
                                        + name
                                        + "=ALL-UNNAMED"));
        if (items(description, "typed").stream()
                .anyMatch(property -> "mutastic.trace".equals(object(property).get("name")))) {
            options.add("-Dmutastic.trace=true");
        }
        items(outline, "engineJvmArgs").forEach(option -> options.add(option.toString()));
        return options;
    }

    /** Its compiler has to read every project's sources. */
    private Path newestJdk() {
        Path jdk = Path.of(System.getProperty("java.home"));
        int newest = Runtime.version().feature();
        for (Object parts : compiled.values()) {
            if (object(parts).get("jdkVersion") instanceof Integer version && version > newest) {
                newest = version;
                jdk = path(parts, "jdk");
            }
        }
        return jdk;
    }

    @SuppressWarnings("unchecked")
    static Map<String, Object> object(@Nullable Object value) {
        return (Map<String, Object>) Objects.requireNonNull(value);
    }

    static List<?> items(Object owner, String name) {
        return (List<?>) Objects.requireNonNull(object(owner).get(name), name);
    }

    static Path path(Object owner, String name) {
        return LateValues.path(Objects.requireNonNull(object(owner).get(name), name));
    }
}
