package dev.mutastic.gradle;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gradle.api.GradleException;
import org.gradle.api.logging.Logger;

/**
 * Runs a JVM of the engine, whose {@code FrontEndPipe} says how the two talk, and shows its output.
 */
final class EngineProcess {
    private static final char MARK = '\u0001';

    /** The engine gives a stopped run half a minute to end its JVMs and write its reports. */
    private static final long STOP_SECONDS = 45;

    private final Logger log;
    private final List<String> failure = new ArrayList<>();

    /** Gradle shows a line under its task only if the task's own thread prints it. */
    private final BlockingQueue<Runnable> due = new LinkedBlockingQueue<>();

    private int openStreams;
    private boolean cancelled;

    EngineProcess(Logger log) {
        this.log = log;
    }

    /** When this returns or throws, the process has ended. */
    void run(ProcessBuilder command, String description) {
        Process process;
        try {
            process = command.start();
        } catch (IOException e) {
            throw new GradleException(
                    "Cannot start Mutastic's JVM: %s\nCheck the JDK that runs Gradle, and the toolchain."
                            .formatted(e.getMessage()));
        }
        try {
            read(process.getInputStream(), line -> show(line, process));
            read(process.getErrorStream(), System.err::println);
            send(description, process);
            showUntilEnd(process);
        } finally {
            closeInput(process);
            if (cancelled) {
                Thread.currentThread().interrupt();
            }
        }
        int code = process.onExit().join().exitValue();
        if (!failure.isEmpty()) {
            throw new GradleException(String.join("\n", failure));
        }
        if (cancelled) {
            throw new GradleException("Mutastic was stopped before it finished.");
        }
        if (code != 0) {
            throw new GradleException(
                    "Mutastic's JVM ended with code %d before it gave a result.\nLook for the cause above. If it ran out of memory, put a larger -Xmx in mutastic.engineJvmArgs."
                            .formatted(code));
        }
    }

    /** Gradle interrupts a task when the build is cancelled. */
    private void showUntilEnd(Process process) {
        while (openStreams > 0) {
            try {
                Runnable next = cancelled ? due.poll(STOP_SECONDS, TimeUnit.SECONDS) : due.take();
                if (next == null) {
                    // Its workers end when they lose it, and the next run puts files back.
                    process.destroyForcibly();
                    return;
                }
                next.run();
            } catch (InterruptedException e) {
                cancelled = true;
                closeInput(process);
            }
        }
    }

    private void show(String line, Process process) {
        if (line.length() < 2 || line.charAt(0) != MARK) {
            System.out.println(line);
            return;
        }
        String text = line.substring(2);
        switch (line.charAt(1)) {
            case 'i' -> log.lifecycle(text);
            case 'w' -> log.warn(text);
            case 'f' -> failure.add(text);
            case 'e' -> closeInput(process);
            default -> log.info(text);
        }
    }

    private void read(InputStream stream, Consumer<String> show) {
        openStreams++;
        Thread reader =
                new Thread(
                        () -> {
                            try (BufferedReader lines =
                                    new BufferedReader(
                                            new InputStreamReader(
                                                    stream, StandardCharsets.UTF_8))) {
                                lines.lines().forEach(line -> due.add(() -> show.accept(line)));
                            } catch (IOException | UncheckedIOException closed) {
                                // The process has ended, and its exit code says how.
                            } finally {
                                due.add(() -> openStreams--);
                            }
                        },
                        "mutastic-output");
        reader.setDaemon(true);
        reader.start();
    }

    private static void send(String description, Process process) {
        try {
            process.getOutputStream().write((description + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException ended) {
            // What it printed says why.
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
