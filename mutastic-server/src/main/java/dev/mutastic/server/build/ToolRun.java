package dev.mutastic.server.build;

import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.ShutdownHook;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.project.CompileFailure;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.ToolCommand;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/**
 * Has the build tool compile and describe, in a process of its own.
 *
 * @param command with all its arguments
 * @param engine the one that is to read the description
 */
record ToolRun(ToolCommand command, BuildDescription.EngineJvm engine) {
    private static final long STOP_SECONDS = 5;
    private static final String START_AGAIN =
            "Start watch mode again, or write the launcher again and restart the server.";
    private static final String COLOUR = "\u001b\\[[\\d;]*m";

    BuildDescription describe(Cancellation cancellation) {
        try {
            // Only its owner can open it, as the tool's description has every secret in it.
            Path folder = Files.createTempDirectory("mutastic-describe");
            Cancellation stop = new Cancellation();
            Runnable unregister = cancellation.register(stop::cancel);
            ShutdownHook end =
                    new ShutdownHook(
                            () -> {
                                stop.cancel();
                                delete(folder);
                            });
            try {
                return describe(folder, stop);
            } finally {
                unregister.run();
                end.close();
            }
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot have the project built by %s: %s\n%s"
                            .formatted(
                                    command.arguments().get(0),
                                    e.getMessage(),
                                    Launcher.WRITE_AGAIN),
                    e);
        }
    }

    private BuildDescription describe(Path folder, Cancellation stop) throws IOException {
        stop.check();
        Path target = folder.resolve("description.json");
        // Not a pipe, which a daemon that the tool starts would keep open.
        Path log = folder.resolve("output.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command.arguments())
                        .directory(command.directory().toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile());
        builder.environment().putAll(command.environment());
        builder.environment().put(ToolCommand.TARGET, target.toString());
        Process process = builder.start();
        Runnable unregister = stop.register(() -> end(process));
        process.getOutputStream().close();
        int code = process.onExit().join().exitValue();
        stop.check();
        unregister.run();
        if (code != 0 || !Files.exists(target)) {
            throw failure(code, log);
        }
        String json = Files.readString(target);
        String written = JsonBinding.mapper().readTree(json).at("/build/engine/version").asText();
        if (!written.equals(engine.version())) {
            throw new SetupException(
                    "The build now has Mutastic %s, and this is %s.\n%s"
                            .formatted(written, engine.version(), START_AGAIN));
        }
        BuildDescription build = ToolCommand.Handover.parse(json).build();
        if (!jarsOf(build.engine()).equals(jarsOf(engine))) {
            throw new SetupException(
                    "The build now gives Mutastic other libraries, such as plugin operators.\n"
                            + START_AGAIN);
        }
        return build;
    }

    private static Set<String> jarsOf(BuildDescription.EngineJvm jvm) {
        return jvm.classPath().stream()
                .map(jar -> String.valueOf(jar.getFileName()))
                .collect(Collectors.toSet());
    }

    private CompileFailure failure(int code, Path log) throws IOException {
        Charset encoding = Charset.forName(System.getProperty("native.encoding"));
        String words =
                new String(Files.readAllBytes(log), encoding)
                        .replaceAll(COLOUR, "")
                        .replaceAll(command.noise(), "")
                        .strip();
        String ending = "%s ended with code %d".formatted(command.arguments().get(0), code);
        return new CompileFailure(
                words.isEmpty() ? ending + ", and gave no description of the build." : words,
                words,
                new IOException(ending));
    }

    /** Returns once the tool has ended, with all that it started. */
    private static void end(Process process) {
        List<ProcessHandle> all =
                Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
        all.forEach(ProcessHandle::destroy);
        CompletableFuture.allOf(
                        all.stream().map(ProcessHandle::onExit).toArray(CompletableFuture[]::new))
                .completeOnTimeout(null, STOP_SECONDS, TimeUnit.SECONDS)
                .join();
        all.forEach(ProcessHandle::destroyForcibly);
    }

    private static void delete(Path folder) {
        try {
            FileUtils.deleteDirectory(folder.toFile());
        } catch (IOException held) {
            // On Windows a daemon may still have the output open. It is among temporary files.
        }
    }
}
