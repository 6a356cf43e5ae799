package dev.mutastic.server.build;

import dev.mutastic.aggregator.store.StateFolder;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Notices;
import dev.mutastic.session.frontend.Shell;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.ToolCommand;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The scripts that start the server with no build tool, and the files that it then reads. */
public final class Launcher {
    /** Names the file descriptor to which the script has moved standard output. */
    public static final String OUTPUT_PROPERTY = "mutastic.outputDescriptor";

    static final String WRITE_AGAIN =
            "Write the launcher again, with mvn mutastic:serve or gradle mutasticServe.";

    private static final String MAIN = "dev.mutastic.server.ServerMain";

    /** The JVM's own messages go to standard output by default. */
    private static final List<String> QUIET_JVM =
            List.of("-Xlog:disable", "-Xlog:all=warning:stderr", "-XX:+DisplayVMOutputToStderr");

    private final BuildDescription build;
    private final Path directory;
    private final Path state;

    private Launcher(BuildDescription build, Path directory, Path state) {
        this.build = build;
        this.directory = directory;
        this.state = state;
    }

    /** Writes all the files, and gives the lines to show to the user. */
    public static List<String> write(
            ToolCommand.Handover handover, Map<String, String> environment, Notices notices) {
        BuildDescription build = handover.build();
        StateFolder folder = new StateFolder(build.root().toAbsolutePath());
        try {
            folder.create();
        } catch (IOException e) {
            throw AtomicFile.cannotWrite(folder.path(), e);
        }
        Launcher launcher = new Launcher(build, handover.command().directory(), folder.path());
        StoredCommand command = StoredCommand.of(handover, environment);
        command.writeBeside(launcher.description());
        boolean stored =
                new DescriptionFile(launcher.description(), command, environment)
                        .write(
                                new DescriptionFile.Stamped(
                                        build, BuildStamps.of(build, build.startedMillis())));
        OwnerFiles.write(launcher.state.resolve("serve"), launcher.forSh(), true);
        OwnerFiles.write(launcher.state.resolve("serve.cmd"), launcher.forCmd(), false);
        command.hidden()
                .forEach(
                        (start, variable) ->
                                notices.warn(
                                        "The value after %s may be a secret, so it is not stored. Set the variable %s for the server."
                                                .formatted(start, variable)));
        if (!stored) {
            notices.info(
                    build.spelling()
                            .say(
                                    "The description of the build may hold a secret, so it is not stored. Each server asks {TOOL} for it."));
        }
        return launcher.settings();
    }

    private Path description() {
        return state.resolve("description.json");
    }

    /**
     * Standard output becomes descriptor 3, and all that is printed to descriptor 1 goes to
     * standard error. A copy of the project has a copy of this script, which would serve the
     * original.
     */
    private String forSh() {
        List<String> needed =
                Stream.concat(Stream.of(build.engine().java()), build.engine().classPath().stream())
                        .map(Path::toString)
                        .toList();
        return """
               #!/bin/sh
               # Starts Mutastic's server: serve stdio, serve mcp or serve watch.
               stale() {
                 printf '%%s\\n' "$1" %s >&2
                 exit 1
               }
               [ "$0" -ef %s ] || stale 'The project has moved since this launcher was written.'
               for file in %s; do
                 [ -e "$file" ] || stale "$file is gone."
               done
               cd %s || exit 1
               exec %s "$@" 3>&1 1>&2
               """
                .formatted(
                        Shell.SH.quote(WRITE_AGAIN),
                        Shell.SH.quote(state.resolve("serve").toString()),
                        inSh(needed),
                        Shell.SH.quote(directory.toString()),
                        inSh(
                                command(
                                        "--add-opens=java.base/java.io=ALL-UNNAMED",
                                        "-D" + OUTPUT_PROPERTY + "=3")));
    }

    private String forCmd() {
        return """
               @echo off
               rem Starts Mutastic's server: serve stdio, serve mcp or serve watch.
               setlocal DisableDelayedExpansion
               chcp 65001 <nul >nul
               if /i not "%%~f0"==%s (
                 echo The project has moved since this launcher was written. %s 1>&2
                 exit /b 1
               )
               cd /d %s || exit /b 1
               %s %%*
               """
                .formatted(
                        inBatchFile(state.resolve("serve.cmd").toString()),
                        WRITE_AGAIN,
                        inBatchFile(directory.toString()),
                        command().stream()
                                .map(Launcher::inBatchFile)
                                .collect(Collectors.joining(" ")))
                .replace("\n", "\r\n");
    }

    private List<String> command(String... options) {
        List<String> command = build.engine().command(MAIN);
        command.addAll(1, QUIET_JVM);
        command.addAll(1, List.of(options));
        command.add(description().toString());
        return command;
    }

    private List<String> settings() {
        Path script = state.resolve(File.separatorChar == '/' ? "serve" : "serve.cmd");
        String inJson = JsonBinding.mapper().valueToTree(script.toString()).toString();
        List<String> lines = new ArrayList<>(List.of("Wrote " + script));
        """

        For an editor, in .vscode/settings.json with the extension Stryker Mutator:
          "strykerMutator.server.path": %1$s,
          "strykerMutator.server.args": ["stdio"],
          "strykerMutator.watchPattern": "**/src/main/**/*.{java,kt}"

        For a coding agent, among the "mcpServers" of its settings:
          "mutastic": {"command": %1$s, "args": ["mcp"]}
        """
                .formatted(inJson)
                .lines()
                .forEach(lines::add);
        return lines;
    }

    private static String inSh(List<String> words) {
        return words.stream().map(Shell.SH::quote).collect(Collectors.joining(" \\\n    "));
    }

    /** Unlike the prompt, a batch file takes two percent signs for one, also inside quotes. */
    private static String inBatchFile(String word) {
        return '"' + word.replace("%", "%%").replace("\"", "\"\"") + '"';
    }
}
