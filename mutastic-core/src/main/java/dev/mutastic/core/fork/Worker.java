package dev.mutastic.core.fork;

import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import dev.mutastic.worker.protocol.Wire;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One test JVM. It boots in the background until it is first used, by one thread at a time. */
public final class Worker implements AutoCloseable {
    private static final int ACCEPT_POLL_MILLIS = 100;
    private static final long START_MINUTES = 3;
    private static final long EXIT_MILLIS = 3_000;

    private final Process process;
    private final OutputTail output;
    private final ServerSocket listener;
    private final String secret = UUID.randomUUID().toString();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Wire> connected = new CompletableFuture<>();
    private final ClassServer classes;
    private final Consumer<Worker> onClose;

    Worker(ProcessBuilder command, Launch launch, ClassServer classes, Consumer<Worker> onClose)
            throws IOException {
        this.classes = classes;
        this.onClose = onClose;
        listener = new ServerSocket(0, 4, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        try {
            process = command.start();
        } catch (IOException e) {
            listener.close();
            throw e;
        }
        output = new OutputTail(process.getInputStream());
        Thread server = new Thread(() -> connect(launch), "mutastic-worker");
        server.setDaemon(true);
        server.start();
    }

    /** Sends the {@link Plan}, or a {@link Form} to change to. A failure shows at the next task. */
    public void tell(Object message) {
        try {
            connected.join().send(message);
        } catch (IOException | CompletionException lost) {
            // The next task finds the worker gone, and says why.
        }
    }

    public Result run(Task task) throws WorkerLost {
        return ask(task, Result.class);
    }

    public <T> T ask(Object question, Class<T> answer) throws WorkerLost {
        try {
            Wire wire = connected.join();
            wire.send(question);
            T result = wire.receive(answer);
            classes.check();
            return result;
        } catch (IOException | CompletionException e) {
            waitForExit(EXIT_MILLIS);
            close();
            classes.check();
            String what =
                    connected.isCompletedExceptionally()
                            ? "could not start"
                            : "ended while it ran the tests";
            throw new WorkerLost(what, process.isAlive() ? -1 : process.exitValue(), output.text());
        }
    }

    /** Lets the tests' shutdown hooks run, for a short while. */
    public void finish() {
        if (connected.isDone()) {
            tell("finish");
            waitForExit(EXIT_MILLIS);
        }
        close();
    }

    @Override
    public void close() {
        if (process.isAlive()) {
            List<ProcessHandle> children = process.descendants().toList();
            // Not through the process itself, which would close its output before it is read.
            process.toHandle().destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
            waitForExit(EXIT_MILLIS);
        }
        try {
            listener.close();
            for (Socket socket : sockets) {
                socket.close();
            }
        } catch (IOException alreadyClosed) {
            // Nothing is left to release.
        }
        onClose.accept(this);
    }

    private void connect(Launch launch) {
        try {
            try (DataOutputStream input = new DataOutputStream(process.getOutputStream())) {
                input.writeInt(listener.getLocalPort());
                input.writeUTF(secret);
            }
            Wire tasks = accept();
            Wire loading = accept();
            listener.close();
            tasks.send(launch);
            connected.complete(tasks);
            classes.serve(loading);
        } catch (IOException e) {
            connected.completeExceptionally(e);
        }
    }

    private Wire accept() throws IOException {
        listener.setSoTimeout(ACCEPT_POLL_MILLIS);
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(START_MINUTES);
        byte[] expected = secret.getBytes(StandardCharsets.US_ASCII);
        while (process.isAlive() && System.nanoTime() < deadline) {
            try {
                Socket socket = listener.accept();
                sockets.add(socket);
                socket.setSoTimeout((int) TimeUnit.MINUTES.toMillis(1));
                if (Arrays.equals(expected, socket.getInputStream().readNBytes(expected.length))) {
                    socket.setSoTimeout(0);
                    return Wire.over(socket);
                }
            } catch (SocketTimeoutException notYet) {
                // Look again whether the process is still there.
            }
        }
        throw new IOException("the worker did not connect");
    }

    private void waitForExit(long millis) {
        boolean interrupted = Thread.interrupted();
        try {
            process.waitFor(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
