package dev.mutastic.maven.server;

import dev.mutastic.core.project.ShutdownHook;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.stored.FrontEndPipe;
import dev.mutastic.session.stored.ToolCommand;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Runs the server's {@code HostedMain} over a {@link FrontEndPipe}, and shows what it prints.
 *
 * @param output takes each line that is no notice
 */
public record ServerProcess(Notices notices, Consumer<String> output) {
    /** The engine gives a stopped run half a minute to end its JVMs and write its reports. */
    private static final long STOP_SECONDS = 45;

    /** Returns once the process has ended, with the line to fail the build with, if any. */
    public Optional<String> run(String goal, ToolCommand.Handover handover) {
        List<String> command = handover.build().engine().command("dev.mutastic.server.HostedMain");
        command.add(goal);
        List<String> failure = new ArrayList<>();
        try {
            Process process =
                    new ProcessBuilder(command)
                            .directory(handover.command().directory().toFile())
                            .redirectError(ProcessBuilder.Redirect.INHERIT)
                            .start();
            ShutdownHook end = new ShutdownHook(() -> stop(process));
            try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
                send(handover.json(), process);
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    show(line, process, failure);
                }
            } finally {
                end.close();
            }
            int code = process.onExit().join().exitValue();
            if (failure.isEmpty() && code != 0 && !ShutdownHook.isShuttingDown()) {
                failure.add(
                        "Mutastic's server ended with code %d.\nLook for the cause above. If it ran out of memory, put a larger -Xmx in MAVEN_OPTS."
                                .formatted(code));
            }
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot run Mutastic's server: %s\nCheck the JDK that runs Maven."
                            .formatted(e.getMessage()),
                    e);
        }
        return failure.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", failure));
    }

    private void show(String line, Process process, List<String> failure) {
        if (line.length() < 2 || line.charAt(0) != FrontEndPipe.MARK) {
            output.accept(line);
            return;
        }
        String text = line.substring(2);
        switch (line.charAt(1)) {
            case 'i' -> notices.info(text);
            case 'w' -> notices.warn(text);
            case 'f' -> failure.add(text);
            case 'e' -> closeInput(process);
            default -> notices.debug(text);
        }
    }

    private static void send(String json, Process process) {
        try {
            process.getOutputStream().write((json + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException ended) {
            // What it printed says why.
        }
    }

    /** Should it have to be killed, its workers end when they lose it. */
    private static void stop(Process process) {
        closeInput(process);
        try {
            if (!process.waitFor(STOP_SECONDS, TimeUnit.SECONDS)) {
                process.destroyForcibly();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void closeInput(Process process) {
        try {
            process.getOutputStream().close();
        } catch (IOException ended) {
            // There is nothing left to stop.
        }
    }
}
