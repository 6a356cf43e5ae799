package dev.mutastic.gradle;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Dependency;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.testing.Test;
import org.gradle.api.tasks.testing.junit.JUnitOptions;

/** What our test JVMs need besides a task's class path, in the project's own version of JUnit. */
final class JUnitJars {
    private static final Pattern JUNIT_JAR =
            Pattern.compile("(junit-(platform|jupiter|vintage)[a-z-]*)-(\\d+\\.\\d+\\..+)\\.jar");

    /** The last line that runs on Java 8. */
    private static final String DEFAULT_PLATFORM = "1.14.5";

    /** The first line with launcher sessions. */
    private static final String OLDEST_PLATFORM = "1.8.2";

    private JUnitJars() {}

    static FileCollection of(Test task) {
        Project project = task.getProject();
        List<String> files = task.getClasspath().getFiles().stream().map(File::getName).toList();
        return project.getConfigurations()
                .detachedConfiguration(
                        coordinates(files, task.getOptions() instanceof JUnitOptions).stream()
                                .map(project.getDependencies()::create)
                                .toArray(Dependency[]::new));
    }

    /** A class path may be any files, so only their names tell the versions. */
    static Set<String> coordinates(List<String> files, boolean junit4) {
        Map<String, String> own = new TreeMap<>();
        files.stream()
                .map(JUNIT_JAR::matcher)
                .filter(Matcher::matches)
                .forEach(
                        jar ->
                                own.putIfAbsent(
                                        "org.junit." + jar.group(2) + ":" + jar.group(1),
                                        jar.group(3)));
        String found =
                own.getOrDefault(
                        "org.junit.platform:junit-platform-engine",
                        own.getOrDefault(
                                "org.junit.platform:junit-platform-commons", DEFAULT_PLATFORM));
        boolean tooOld = found.matches("1\\.[0-7]\\..*");
        String platform = tooOld ? OLDEST_PLATFORM : found;
        Set<String> needed = new TreeSet<>(tooOld ? own.keySet() : Set.of());
        needed.add("org.junit.platform:junit-platform-launcher");
        if (junit4) {
            needed.add("org.junit.vintage:junit-vintage-engine");
        }
        // Platform 1.x goes with engines 5.x; from 6 the versions are the same.
        return needed.stream()
                .map(
                        key ->
                                key
                                        + ":"
                                        + (key.startsWith("org.junit.platform:")
                                                ? platform
                                                : platform.replaceFirst("^1\\.", "5.")))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
