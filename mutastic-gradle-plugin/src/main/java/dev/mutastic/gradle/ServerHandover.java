package dev.mutastic.gradle;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.initialization.IncludedBuild;
import org.gradle.api.invocation.Gradle;

/** What the server needs besides a description: when it is out of date, and how to get another. */
final class ServerHandover {
    /** Names the file to describe the build in, when a server that is up has started Gradle. */
    static final String TARGET = "MUTASTIC_DESCRIPTION";

    private static final Pattern SCRIPT =
            Pattern.compile(".+\\.gradle(\\.kts)?|gradle\\.(properties|lockfile)");
    private static final Pattern VARIABLE =
            Pattern.compile(
                    "(?:getenv|environmentVariable|env\\[)\\W{1,6}(\\w+)[\"']|System\\.env\\.(\\w+)");

    /** Gradle repeats javac's errors, and ends with advice on its own options. */
    private static final String NOISE =
            "FAILURE: Build .*\\R+|\\* What went wrong:\\R"
                    + "|(?s:(> Compilation failed; see the compiler output below|\\* Try:).*)";

    private ServerHandover() {}

    /** What must be asked of Gradle while the build is configured. It reads no file. */
    static Map<String, Object> outline(Project root) {
        Gradle gradle = root.getGradle();
        List<File> builds = new ArrayList<>(List.of(new File(root.getProjectDir(), "buildSrc")));
        gradle.getIncludedBuilds().stream().map(IncludedBuild::getProjectDir).forEach(builds::add);
        List<File> scripts = new ArrayList<>(gradle.getStartParameter().getInitScripts());
        Stream.of("gradle.properties", "init.gradle", "init.gradle.kts", "init.d")
                .forEach(name -> scripts.add(new File(gradle.getGradleUserHomeDir(), name)));
        return new JsonObject()
                .with("home", gradle.getGradleHomeDir())
                .with("userHome", gradle.getGradleUserHomeDir())
                .with("offline", gradle.getStartParameter().isOffline())
                .with("builds", builds)
                .with("scripts", scripts)
                .map();
    }

    /** Adds the build files that only a look at the disk finds. */
    static Map<String, Object> of(
            Map<String, Object> description, Map<String, Object> outline, Path here) {
        List<File> files =
                Stream.of(
                                filesIn(description, "buildFiles"),
                                filesIn(outline, "scripts"),
                                filesIn(outline, "builds").flatMap(ServerHandover::logicIn),
                                GoalCall.items(description, "modules").stream()
                                        .map(
                                                module ->
                                                        GoalCall.path(module, "baseDirectory")
                                                                .toFile())
                                        .flatMap(ServerHandover::childrenOf)
                                        .filter(ServerHandover::isScript))
                        .flatMap(some -> some)
                        .distinct()
                        .toList();
        description.put("buildFiles", files);
        Map<String, String> environment = new TreeMap<>();
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("GRADLE_USER_HOME", GoalCall.path(outline, "userHome").toString());
        Optional.ofNullable(System.getenv("GRADLE_OPTS"))
                .ifPresent(options -> environment.put("GRADLE_OPTS", options));
        return Map.of(
                "build",
                description,
                "command",
                new JsonObject()
                        .with("directory", here.toFile())
                        .with("arguments", arguments(description, outline))
                        .with("environment", environment)
                        .with(
                                "variablesRead",
                                files.stream()
                                        .filter(ServerHandover::isScript)
                                        .flatMap(ServerHandover::variablesIn)
                                        .distinct()
                                        .toList())
                        .with("noise", NOISE)
                        .map());
    }

    private static List<Object> arguments(
            Map<String, Object> description, Map<String, Object> outline) {
        Object spelling = GoalCall.object(description.get("spelling"));
        List<Object> arguments =
                new ArrayList<>(List.of(program(description, outline), "-q", "--console=plain"));
        for (Object scope : GoalCall.items(spelling, "scopes")) {
            arguments.add(scope + Goal.SERVE.task);
            arguments.addAll(GoalCall.items(spelling, "goalOptions"));
        }
        arguments.addAll(GoalCall.items(spelling, "options"));
        if (Boolean.TRUE.equals(outline.get("offline"))) {
            arguments.add("--offline");
        }
        return arguments;
    }

    /** The wrapper if it has fetched this Gradle, since the project may move on to another. */
    private static String program(Map<String, Object> description, Map<String, Object> outline) {
        String extension = File.separatorChar == '/' ? "" : ".bat";
        Path home = GoalCall.path(outline, "home");
        Path wrapper = GoalCall.path(description, "root").resolve("gradlew" + extension);
        boolean wrapped =
                home.startsWith(GoalCall.path(outline, "userHome").resolve("wrapper"))
                        && Files.isExecutable(wrapper);
        return (wrapped ? wrapper : home.resolve("bin").resolve("gradle" + extension)).toString();
    }

    /** The scripts and the folders of sources of another build, which this one uses. */
    private static Stream<File> logicIn(File folder) {
        return childrenOf(folder)
                .filter(child -> !child.getName().matches("\\..*|build|node_modules"))
                .flatMap(
                        child ->
                                isScript(child) || child.getName().matches("src|gradle")
                                        ? Stream.of(child)
                                        : logicIn(child));
    }

    /** Only names are sought, which are in ASCII. */
    private static Stream<String> variablesIn(File script) {
        try {
            return VARIABLE.matcher(Files.readString(script.toPath(), StandardCharsets.ISO_8859_1))
                    .results()
                    .map(found -> found.group(found.group(1) == null ? 2 : 1));
        } catch (IOException missing) {
            return Stream.empty();
        }
    }

    private static boolean isScript(File file) {
        return SCRIPT.matcher(file.getName()).matches() && !file.isDirectory();
    }

    private static Stream<File> childrenOf(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).sorted();
    }

    private static Stream<File> filesIn(Object owner, String name) {
        return GoalCall.items(owner, name).stream().map(LateValues::path).map(Path::toFile);
    }
}
