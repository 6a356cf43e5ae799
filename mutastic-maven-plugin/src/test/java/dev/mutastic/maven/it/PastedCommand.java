package dev.mutastic.maven.it;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;

/** Starts a Maven command as a user would who pastes it into a shell. */
final class PastedCommand {
    /** Not on the command line, from where printed commands would take the repository. */
    private static final String JVM_OPTIONS =
            "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xlog:disable -XX:SharedArchiveFile=../maven.jsa -Daether.enhancedLocalRepository.trackingFilename=_none -Dmaven.repo.local=";

    private PastedCommand() {}

    /** Offline, on what Invoker's build fetched, whichever repository that came from. */
    static Process start(String command, File project, File repository) throws IOException {

        ProcessBuilder builder =
                new ProcessBuilder("sh", "-c", "exec " + command + " -B -q -o")
                        .directory(project)
                        .redirectErrorStream(true);
        builder.environment()
                .merge(
                        "PATH",
                        Path.of(System.getProperty("maven.home"), "bin").toString(),
                        (path, maven) -> maven + File.pathSeparator + path);
        builder.environment().put("MAVEN_OPTS", JVM_OPTIONS + repository);
        return builder.start();
    }
}
