package dev.mutastic.maven.it;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;

/** Starts a Maven command as a user would who pastes it into a shell. */
final class PastedCommand {
    private static final String QUIET_AND_OFFLINE =
            " -B -q -o -Daether.enhancedLocalRepository.trackingFilename=_none -Dmaven.repo.local=\"$1\"";

    private PastedCommand() {}

    /** Offline, on what Invoker's build fetched, whichever repository that came from. */
    static Process start(String command, File project, File repository) throws IOException {
        String script = "exec " + command + QUIET_AND_OFFLINE;
        ProcessBuilder builder =
                new ProcessBuilder("sh", "-c", script, "sh", repository.getPath())
                        .directory(project)
                        .redirectErrorStream(true);
        builder.environment()
                .merge(
                        "PATH",
                        Path.of(System.getProperty("maven.home"), "bin").toString(),
                        (path, maven) -> maven + File.pathSeparator + path);
        builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        return builder.start();
    }
}
