package dev.mutastic.maven.surefire;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.toolchain.Toolchain;

/**
 * The Java that runs the tests.
 *
 * @param chosen whether the project asks for it, rather than taking Maven's own
 */
record TestJvm(Path executable, boolean chosen) {

    static TestJvm of(SurefireExecution surefire, Build build) {
        Optional<Path> chosen =
                surefire.forks()
                        ? surefire.settings()
                                .text("jvm")
                                .map(TestJvm::existing)
                                .or(() -> fromToolchain(surefire, build))
                        : Optional.empty();
        return new TestJvm(
                chosen.orElse(Path.of(System.getProperty("java.home"), "bin", "java")),
                chosen.isPresent());
    }

    Path home() {
        return executable.resolve("../..").normalize();
    }

    /** Java 9 replaced {@code rt.jar} with modules. */
    boolean hasModules() {
        return !Files.exists(home().resolve("lib/rt.jar"))
                && !Files.exists(home().resolve("jre/lib/rt.jar"));
    }

    private static Path existing(String jvm) {
        Path path = Path.of(jvm).toAbsolutePath();
        if (!Files.isRegularFile(path) && !Files.isRegularFile(Path.of(path + ".exe"))) {
            throw new SetupException(
                    "Surefire's jvm setting names %s, which does not exist. Point it to a JDK's bin/java."
                            .formatted(path));
        }
        return path;
    }

    private static Optional<Path> fromToolchain(SurefireExecution surefire, Build build) {
        Map<String, String> wanted = surefire.settings().map("jdkToolchain");
        Optional<Toolchain> toolchain =
                wanted.isEmpty()
                        ? Optional.ofNullable(
                                build.toolchains()
                                        .getToolchainFromBuildContext("jdk", build.session()))
                        : build.toolchains().getToolchains(build.session(), "jdk", wanted).stream()
                                .findFirst();
        if (toolchain.isEmpty() && !wanted.isEmpty()) {
            throw new SetupException(
                    "No JDK matches Surefire's jdkToolchain %s. Add one to your toolchains.xml."
                            .formatted(wanted));
        }
        return toolchain.map(found -> found.findTool("java")).map(Path::of);
    }
}
