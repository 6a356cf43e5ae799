package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.files.WorkerFiles;
import dev.mutastic.worker.protocol.ClassRequest;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.PermitRequest;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.StillOpen;
import dev.mutastic.worker.protocol.Task;
import dev.mutastic.worker.protocol.Wire;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One test JVM. It boots in the background until it is first used, by one thread at a time. */
public final class Worker implements AutoCloseable {
    private static final long START_MINUTES = 3;
    private static final long EXIT_MILLIS = 3_000;

    /** What Surefire gives its JVMs to end in, by default. */
    private static final long SUREFIRE_EXIT_MILLIS = 30_000;

    private final Process process;
    private final OutputTail output;
    private final WorkerPort port;
    private final CompletableFuture<Wire> connected = new CompletableFuture<>();
    private final ClassServer classes;
    private final WorkerFiles files;
    private final Consumer<Worker> onClose;
    private final Set<String> preloadable = ConcurrentHashMap.newKeySet();
    private volatile boolean finishing;
    private volatile @Nullable Launch chosen;

    Worker(
            ProcessBuilder command,
            Launch launch,
            ClassServer classes,
            WorkerFiles files,
            Consumer<Worker> onClose)
            throws IOException {
        this.files = files;
        this.classes = classes;
        this.onClose = onClose;
        port = new WorkerPort();
        try {
            process = command.start();
        } catch (IOException e) {
            port.close();
            throw e;
        }
        output = new OutputTail(process.getInputStream());
        Thread server = new Thread(() -> connect(launch), "mutastic-worker");
        server.setDaemon(true);
        server.start();
    }

    /** Before the plan: replaces the test classes that it was started with. It does not wait. */
    void choose(List<String> testClasses) {
        Launch later = new Launch();
        later.testClasses = testClasses;
        chosen = later;
    }

    /** Fills as the suite first runs, if the launch asked for that. */
    Set<String> preloadable() {
        return preloadable;
    }

    /** Sends the {@link Plan}, or a {@link Form} to change to. A failure shows at the next task. */
    public void tell(Object message) {
        try {
            Launch first = chosen;
            chosen = null;
            if (first != null) {
                connected.join().send(first);
            }
            connected.join().send(message);
        } catch (IOException | CompletionException lost) {
            // The next task finds the worker gone, and says why.
        }
    }

    /** Any change to files is undone by the time that this returns, unless it is a first run. */
    public Result run(Task task, FileAccess access) throws WorkerLost {
        Result result = exchange(task, Result.class, access);
        preloadable.addAll(result.preloadable);
        result.retire |= holdsFile();
        endTask(result.retire && access.purpose() != FileAccess.Purpose.FIRST_RUN);
        files.addUnseenTo(result.spans);
        return result;
    }

    /** For a worker that traces or serves as a lab. */
    public <T> T ask(Object question, Class<T> answer, boolean mutated) throws WorkerLost {
        T result =
                exchange(
                        question,
                        answer,
                        FileAccess.of(
                                mutated
                                        ? FileAccess.Purpose.MUTATED
                                        : FileAccess.Purpose.UNMUTATED));
        endTask(holdsFile());
        return result;
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** See {@link WorkerFiles#blockedOn}. */
    public Set<String> blockedOn() {
        return files.blockedOn();
    }

    /** See {@link WorkerFiles#owesOrderlyEnd}. */
    public boolean owesOrderlyEnd() {
        return files.owesOrderlyEnd();
    }

    /**
     * A worker that cannot go on may still be writing, so it ends before its files are put back.
     */
    private void endTask(boolean retire) {
        if (retire) {
            close();
        } else {
            files.endTask();
        }
    }

    private boolean holdsFile() {
        return files.holdsFileUnseen(process.toHandle()) || files.holdsStrayFile();
    }

    private <T> T exchange(Object question, Class<T> answer, FileAccess access) throws WorkerLost {
        files.beginTask(access);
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
            finishing = true;
            tell("finish");
            waitForExit(owesOrderlyEnd() ? SUREFIRE_EXIT_MILLIS : EXIT_MILLIS);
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
        port.close();
        files.close(finishing && !process.isAlive() && process.exitValue() == 0);
        onClose.accept(this);
    }

    private void connect(Launch launch) {
        try {
            try (DataOutputStream input = new DataOutputStream(process.getOutputStream())) {
                input.writeInt(port.number());
                input.writeUTF(port.secret());
            }
            CompletableFuture.anyOf(port.connections(), process.onExit())
                    .orTimeout(START_MINUTES, TimeUnit.MINUTES)
                    .join();
            if (!port.connections().isDone()) {
                throw new IOException("the worker ended before it connected");
            }
            WorkerPort.Connections sockets = port.connections().join();
            Wire tasks = Wire.over(sockets.tasks());
            Wire loading = Wire.over(sockets.classes());
            tasks.send(launch);
            connected.complete(tasks);
            while (true) {
                loading.send(answer(loading.receive(Object.class)));
            }
        } catch (IOException | CompletionException e) {
            connected.completeExceptionally(e);
        }
    }

    private Object answer(Object question) {
        if (question instanceof StillOpen report) {
            files.hear(report);
            return "";
        }
        return question instanceof PermitRequest request
                ? files.answer(request)
                : classes.answer((ClassRequest) question);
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
