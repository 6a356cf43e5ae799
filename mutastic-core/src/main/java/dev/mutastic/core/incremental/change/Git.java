package dev.mutastic.core.incremental.change;

import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** Runs the {@code git} executable in one folder. */
record Git(Path folder, Map<String, String> environment) {
    /**
     * A hook's variables point at its own folder, and the others change what our arguments mean.
     */
    private static final List<String> NOT_INHERITED =
            List.of(
                    "GIT_DIR",
                    "GIT_WORK_TREE",
                    "GIT_INDEX_FILE",
                    "GIT_PREFIX",
                    "GIT_DIFF_OPTS",
                    "GIT_LITERAL_PATHSPECS",
                    "GIT_GLOB_PATHSPECS",
                    "GIT_NOGLOB_PATHSPECS",
                    "GIT_ICASE_PATHSPECS");

    /**
     * How a command ended.
     *
     * @param bytes its standard output, a character for each byte: paths and sources may be in any
     *     encoding
     */
    record Reply(boolean ok, String bytes, String error) {
        /** The output as one line of UTF-8. */
        String line() {
            return utf8(bytes).replaceFirst("\r?\n\\z", "");
        }
    }

    static String utf8(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    /** Runs a command whose failure is an answer. */
    Reply ask(String... arguments) {
        return run("", List.of(arguments));
    }

    /** Runs a command that has to succeed, with {@code input} as in {@link Reply#bytes}. */
    Reply require(String input, List<String> arguments) {
        Reply reply = run(input, arguments);
        if (!reply.ok()) {
            throw new SetupException(
                    "Cannot tell what has changed in %s. git says: %s\nCheck that `git status` works there, then run again."
                            .formatted(folder, reply.error()));
        }
        return reply;
    }

    /** Runs a command that has to succeed, and that ends each entry with a zero byte. */
    List<String> entries(String... arguments) {
        String output = utf8(require("", List.of(arguments)).bytes());
        return Stream.of(output.split("\0")).filter(entry -> !entry.isEmpty()).toList();
    }

    /** The id of the tree with no file, which every repository knows without storing it. */
    String emptyTree() {
        return require("", List.of("hash-object", "-t", "tree", "--stdin")).line();
    }

    /** Git at the top of the checkout; empty if the folder is in none, or is ignored there. */
    Optional<Git> atTop() {
        Reply up = ask("rev-parse", "--show-cdup");
        return up.ok() && !ignores(folder)
                ? Optional.of(new Git(folder.resolve(up.line()).normalize(), environment))
                : Optional.empty();
    }

    boolean ignores(Path path) {
        return ask("check-ignore", "--quiet", "--", folder.equals(path) ? "." : path.toString())
                .ok();
    }

    private Reply run(String input, List<String> arguments) {
        Process process = start(arguments);
        try {
            // Each pipe has a reader, since git stops while any of them is full.
            Future<byte[]> output = drain(process.getInputStream());
            Future<byte[]> error = drain(process.getErrorStream());
            boolean sent = send(input, process);
            return new Reply(
                    process.waitFor() == 0 && sent,
                    new String(output.get(), StandardCharsets.ISO_8859_1),
                    new String(error.get(), StandardCharsets.UTF_8).strip());
        } catch (ExecutionException e) {
            throw new SetupException(
                    "Cannot read git's output: " + e.getCause() + ".\nRun again.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SetupException("Interrupted while waiting for git.", e);
        } finally {
            process.destroy();
        }
    }

    private Process start(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeAll(NOT_INHERITED);
        builder.environment().putAll(environment);
        // A partial clone fetches what it lacks, and nobody is there to type a password.
        builder.environment().put("GIT_TERMINAL_PROMPT", "0");
        try {
            return builder.start();
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot start git, which mutastic.since needs: %s.\nInstall git and put it on the PATH, or leave out mutastic.since."
                            .formatted(e.getMessage()),
                    e);
        }
    }

    private static boolean send(String input, Process process) {
        try (OutputStream pipe = process.getOutputStream()) {
            pipe.write(input.getBytes(StandardCharsets.ISO_8859_1));
            return true;
        } catch (IOException endedEarly) {
            return false;
        }
    }

    private static Future<byte[]> drain(InputStream pipe) {
        FutureTask<byte[]> bytes = new FutureTask<>(pipe::readAllBytes);
        new Background("mutastic-git").execute(bytes);
        return bytes;
    }
}
