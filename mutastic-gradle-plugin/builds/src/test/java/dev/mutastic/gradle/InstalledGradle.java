package dev.mutastic.gradle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A real Gradle, with a home and a daemon of its own, and the repository that this build filled.
 */
record InstalledGradle(Path home, Path userHome) {
    private static final Path REPOSITORY = Path.of("target/it-repository").toAbsolutePath();
    private static final String VERSION = System.getProperty("project.version");

    /**
     * The one in {@code -Dgradle8.home} or the like, or else the one that the plugin was compiled
     * against.
     */
    static InstalledGradle of(int major) throws IOException {
        String home = System.getProperty("gradle" + major + ".home", "");
        if (home.isEmpty()) {
            assertThat(System.getProperty("gradle.required"))
                    .as("gradle.required, with no gradle%s.home", major)
                    .isNull();
            home = Files.readString(Path.of("../target/gradle-home.txt")).strip();
            assumeFalse(home.isEmpty(), "There is no Gradle");
        }
        Path userHome = Files.createDirectories(Path.of("target/gradle-" + major).toAbsolutePath());
        Files.writeString(
                userHome.resolve("gradle.properties"),
                """
                org.gradle.jvmargs=-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
                org.gradle.configuration-cache=true
                org.gradle.parallel=true
                org.gradle.caching=true
                org.gradle.warning.mode=fail
                org.gradle.daemon.idletimeout=120000
                kotlin.compiler.execution.strategy=in-process
                """);
        return new InstalledGradle(Path.of(home), userHome);
    }

    /** A copy of a project in {@code src/it}. */
    GradleProject copy(String name, Path into) throws IOException {
        Path source = Path.of("src/it", name);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = into.resolve(source.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.writeString(copy, Files.readString(file).replace("@version@", VERSION));
            }
        }
        return new GradleProject(this, into);
    }

    /** A line for the shell, in which {@code gradle} is this one. */
    ProcessBuilder command(String line) {
        ProcessBuilder shell =
                new ProcessBuilder("sh", "-c", "exec " + line).redirectErrorStream(true);
        shell.environment()
                .merge(
                        "PATH",
                        home.resolve("bin").toString(),
                        (rest, bin) -> bin + File.pathSeparator + rest);
        shell.environment().put("GRADLE_USER_HOME", userHome.toString());
        shell.environment()
                .put(
                        "GRADLE_OPTS",
                        "-XX:TieredStopAtLevel=1 '-Dmaven.repo.local=" + REPOSITORY + "'");
        return shell;
    }

    void stop() throws IOException, InterruptedException {
        assertThat(
                        command("gradle --stop")
                                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                                .start()
                                .waitFor())
                .isZero();
    }
}
