package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.core.engine.files.WorkerFiles;
import dev.mutastic.core.engine.instrument.Hooks;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.worker.protocol.ClassRequest;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.PermitRequest;
import dev.mutastic.worker.protocol.StillOpen;
import dev.mutastic.worker.protocol.TestReport;
import dev.mutastic.worker.protocol.Wire;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * One JVM that runs a build tool's own test runner. Only the JDK's calls that act outside the JVM
 * are hooked, so that the journal hears of them, and so that a test which names the user's class
 * files gets their stand-ins.
 */
public final class GuardedJvm implements AutoCloseable {

    /** Each call answers whether the JVM may go on. Until then the thread that reported waits. */
    public interface Observer {
        boolean heard(TestReport report);

        /** The tests are about to change a file or run a command. */
        boolean allowsOutsideAction();

        /** The journal can keep no copy, so the tests must not do this. */
        void refused(String what);
    }

    private static final String MAIN = "dev.mutastic.worker.driver.GuardedMain";
    private static final long EXIT_SECONDS = 3;
    private static final long CHILDREN_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final Launch launch = new Launch();
    private final ClassServer hooks;
    private final WorkerFiles files;
    private final Path ownFolder;
    private final StandInFolder standInFolder;
    private final WorkerPort port = new WorkerPort();
    private final Process process;
    private final OutputTail errors;
    private final Set<ProcessHandle> children = ConcurrentHashMap.newKeySet();
    private long childrenSought = System.nanoTime() - CHILDREN_NANOS;
    private volatile boolean closed;

    GuardedJvm(
            TestFork.Command command,
            StandInFiles standIns,
            Scratch scratch,
            ClassServer hooks,
            WorkerFiles files,
            Path ownFolder)
            throws IOException {
        this.ownFolder = ownFolder;
        this.hooks = hooks;
        this.files = files;
        launch.hookedClasses = Hooks.effectClasses();
        launch.systemProperties.put("java.class.path", WorkerCommand.joined(command.classPath()));
        try {
            standInFolder = new StandInFolder(standIns, scratch);
            launch.standIns = standInFolder.path();
            process = builder(command, scratch).start();
        } catch (IOException e) {
            port.close();
            throw e;
        }
        errors = new OutputTail(process.getErrorStream());
    }

    /**
     * Returns when the JVM has ended or the observer has had enough, and closes it.
     *
     * @param patience the longest wait for the next report of a test, not counting its timed waits
     * @return false if that ran out
     */
    public boolean follow(Observer observer, Duration patience) {
        try {
            // It stays open, as a test runner may take the end of its input for the build's end.
            DataOutputStream input = new DataOutputStream(process.getOutputStream());
            input.writeInt(port.number());
            input.writeUTF(port.secret());
            input.flush();
            CompletableFuture.anyOf(port.connections(), process.onExit()).join();
            return !port.connections().isDone() || serve(observer, patience);
        } catch (SocketTimeoutException silent) {
            return false;
        } catch (IOException ended) {
            awaitExit();
            return true;
        } finally {
            close();
            hooks.check();
        }
    }

    /** For a JVM that has been closed. */
    public int exitStatus() {
        return process.isAlive() ? -1 : process.exitValue();
    }

    /** The end of its standard error, for a JVM that has been closed. */
    public String errors() {
        return errors.text();
    }

    boolean isClosed() {
        return closed;
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            if (process.isAlive()) {
                process.descendants().forEach(children::add);
            }
            // Not through the process itself, which would close its output before it is read.
            process.toHandle().destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
            awaitExit();
            port.close();
            standInFolder.close();
            closed = true;
        }
    }

    private boolean serve(Observer observer, Duration patience) throws IOException {
        WorkerPort.Connections sockets = port.connections().join();
        Wire.over(sockets.tasks()).send(launch);
        sockets.classes().setSoTimeout((int) Math.min(Integer.MAX_VALUE, patience.toMillis()));
        Wire wire = Wire.over(sockets.classes());
        long waitedMillis = 0;
        for (long heard = System.nanoTime(); System.nanoTime() - heard < patience.toNanos(); ) {
            Object question = wire.receive(Object.class);
            Object answer = "";
            if (question instanceof TestReport wait && wait.kind == TestReport.Kind.WAITING) {
                waitedMillis += wait.waitedMillis;
                if (waitedMillis < Tuning.WAIT_MILLIS + wait.limitMillis) {
                    heard += TimeUnit.MILLISECONDS.toNanos(wait.waitedMillis);
                }
            } else if (question instanceof TestReport report) {
                heard = System.nanoTime();
                waitedMillis = 0;
                if (report.kind == TestReport.Kind.ALL_RAN) {
                    process.descendants().forEach(children::add);
                }
                if (!observer.heard(report)) {
                    return true;
                }
            } else if (question instanceof PermitRequest request) {
                if (!permits(request, observer)) {
                    return true;
                }
            } else if (question instanceof StillOpen open) {
                files.hear(open);
                noteChildren(open);
            } else {
                answer = hooks.answer((ClassRequest) question);
            }
            wire.send(answer);
        }
        return false;
    }

    private boolean permits(PermitRequest request, Observer observer) {
        if (request.kind == PermitRequest.Kind.CHANGE
                && request.subject.startsWith(ownFolder + File.separator)) {
            return true;
        }
        boolean acts =
                switch (request.kind) {
                    case TEMPORARY, NATIVE, ASKED -> false;
                    default -> true;
                };
        if (acts && !observer.allowsOutsideAction()) {
            return false;
        }
        String refusal = files.answer(request);
        if (!refusal.isEmpty()) {
            observer.refused(refusal);
        }
        return refusal.isEmpty();
    }

    /** Once the JVM has exited, its children can no longer be found. */
    private void noteChildren(StillOpen open) {
        if (open.unseenWriter && System.nanoTime() - childrenSought >= CHILDREN_NANOS) {
            process.descendants().forEach(children::add);
            childrenSought = System.nanoTime();
        }
    }

    private void awaitExit() {
        process.onExit().completeOnTimeout(process, EXIT_SECONDS, TimeUnit.SECONDS).join();
    }

    private ProcessBuilder builder(TestFork.Command command, Scratch scratch) throws IOException {
        List<String> words = new ArrayList<>();
        words.add(command.java().toString());
        words.add(standInFolder.bootOption(scratch));
        words.add("-javaagent:" + scratch.agent());
        words.add("-XX:-UsePerfData");
        words.add("-XX:ErrorFile=" + scratch.folder().resolve("crash-%p.log"));
        words.addAll(command.options());
        words.addAll(
                List.of(
                        "-cp",
                        WorkerCommand.classPath(
                                command.classPath(), scratch.bareWorkerClasses(), scratch)));
        words.addAll(List.of(MAIN, command.mainClass()));
        words.addAll(command.arguments());
        Path directory = Files.createDirectories(command.workingDirectory());
        ProcessBuilder builder =
                new ProcessBuilder(words)
                        .directory(directory.toFile())
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        WorkerCommand.setEnvironment(builder, command.environment(), value -> value);
        return builder;
    }
}
