package dev.mutastic.gradle;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gradle.StartParameter;

/**
 * What messages call Gradle's commands and settings.
 *
 * @param here where the user typed the command
 */
record GradleWords(Path here, Path root) {
    /** The start's options that name a file: each option, and then its file. */
    static List<Object> fileOptions(StartParameter start) {
        List<Object> options = new ArrayList<>();
        Stream.ofNullable(start.getProjectDir())
                .forEach(folder -> options.addAll(List.of("-p", folder)));
        start.getInitScripts().forEach(script -> options.addAll(List.of("-I", script)));
        start.getIncludedBuilds()
                .forEach(build -> options.addAll(List.of("--include-build", build)));
        return options;
    }

    /**
     * @param fileOptions as {@link LateValues#plain} gives those of {@link #fileOptions}
     */
    Map<String, Object> spelling(List<?> scopes, List<String> testPatterns, List<?> fileOptions) {
        List<String> options = new ArrayList<>();
        for (int i = 0; i < fileOptions.size(); i += 2) {
            Path file = LateValues.path(fileOptions.get(i + 1));
            if (!file.equals(here)) {
                options.add(fileOptions.get(i).toString());
                options.add((file.startsWith(here) ? here.relativize(file) : file).toString());
            }
        }
        Map<String, String> goals = new TreeMap<>(Map.of("build", "check"));
        Stream.of(Goal.values()).forEach(goal -> goals.put(goal.id(), goal.task));
        String program = program();
        return new JsonObject()
                .with("words", words(program))
                .with("program", program)
                .with("goals", goals)
                .with("scopes", scopes)
                .with(
                        "goalOptions",
                        testPatterns.stream()
                                .flatMap(pattern -> Stream.of("--tests", pattern))
                                .toList())
                .with("options", options)
                .map();
    }

    /** The wrapper, if the project has one and its path needs no quotes, which differ by shell. */
    String program() {
        Path wrapper = root.resolve(File.separatorChar == '/' ? "gradlew" : "gradlew.bat");
        String path =
                (here.getRoot().equals(wrapper.getRoot()) ? here.relativize(wrapper) : wrapper)
                        .toString();
        if (!Files.isRegularFile(wrapper) || !path.matches("[\\w.:/\\\\-]+")) {
            return "gradle";
        }
        return path.contains(File.separator) ? path : "." + File.separator + path;
    }

    static Map<String, String> words(String gradle) {
        return Map.ofEntries(
                Map.entry("TOOL", "Gradle"),
                Map.entry("RUNNER", "Gradle"),
                Map.entry("PLUGIN", "the plugin dev.mutastic"),
                Map.entry("BIND", "set a gate"),
                Map.entry("MODULE_ID", "group:name"),
                Map.entry("BUILD_FOLDER", "build/reports"),
                Map.entry("GOAL", "task"),
                Map.entry("RUN", Goal.RUN.task),
                Map.entry("IGNORE", Goal.IGNORE.task),
                Map.entry("BASELINE", Goal.BASELINE.task),
                Map.entry("ORACLES", Goal.ORACLES.task),
                Map.entry("SET", "-P"),
                Map.entry("TEST", "`" + gradle + " test`"),
                Map.entry("COMPILE", "`" + gradle + " classes`"),
                Map.entry("RECOMPILE", gradle + " clean classes"),
                Map.entry("RECOMPILE_TESTS", "`" + gradle + " clean testClasses`"),
                Map.entry("SKIP_SETTINGS", "mutastic.skip"),
                Map.entry("SOURCE_SETTING", "sourceSets.main"),
                Map.entry("SKIP_COMPILE_SETTING", "with -x, onlyIf or enabled"),
                Map.entry("RELEASE_SETTING", "options.release in compileJava"),
                Map.entry(
                        "DEBUG_SETTING",
                        "options.debug in compileJava, include \"lines\" in any debugLevel"),
                Map.entry("JVM_SETTINGS", "the test task's javaLauncher and workingDir"),
                Map.entry("JVM_ARGUMENTS_SETTING", "the test task's jvmArgs"),
                Map.entry("TIME_LIMIT_SETTING", "the test task's timeout"),
                Map.entry("OWN_JVM_OPTIONS", "mutastic.engineJvmArgs"));
    }
}
