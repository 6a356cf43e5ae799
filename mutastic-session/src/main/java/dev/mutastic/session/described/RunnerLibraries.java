package dev.mutastic.session.described;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Completes a task's class path with the launcher and the engine that workers need. */
record RunnerLibraries(DescribedTests task) {
    private static final Pattern OLD_PLATFORM =
            Pattern.compile("junit-platform-commons-(1\\.[0-7]\\..*)\\.jar");

    /** The project's version of the Platform, if it is too old to have launcher sessions. */
    Optional<String> tooOld() {
        return task.classPath().stream()
                .map(jar -> OLD_PLATFORM.matcher(String.valueOf(jar.getFileName())))
                .filter(Matcher::matches)
                .map(name -> name.group(1))
                .findFirst();
    }

    /** The task's class path, with newer jars of JUnit 5 in the place of those too old. */
    List<Path> own() {
        if (tooOld().isEmpty()) {
            return task.classPath();
        }
        return task.classPath().stream()
                .map(
                        jar ->
                                artifactOf(jar).matches("junit-.+-.+|junit-jupiter|opentest4j")
                                        ? namesake(jar, task.runnerLibraries()).orElse(jar)
                                        : jar)
                .toList();
    }

    List<Path> added() {
        return task.runnerLibraries().stream()
                .filter(jar -> namesake(jar, task.classPath()).isEmpty())
                .toList();
    }

    private static Optional<Path> namesake(Path jar, List<Path> others) {
        return others.stream()
                .filter(other -> artifactOf(other).equals(artifactOf(jar)))
                .findFirst();
    }

    private static String artifactOf(Path jar) {
        return String.valueOf(jar.getFileName()).replaceFirst("(-\\d.*)?\\.jar$", "");
    }
}
