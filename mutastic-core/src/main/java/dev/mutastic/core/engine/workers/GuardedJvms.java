package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.files.FileJournal;
import dev.mutastic.core.engine.files.SpecialFolders;
import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.core.engine.files.WorkerFiles;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.ShutdownHook;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Starts JVMs that run a build tool's own test runner, with the journal keeping the user's files
 * whole. It ends them and puts the files back when it is closed, or this JVM shuts down, or the run
 * is cancelled.
 */
public final class GuardedJvms implements AutoCloseable {

    private final Scratch scratch = new Scratch();
    private final FileJournal journal;
    private final ClassServer hooks = new ClassServer();
    private final Set<GuardedJvm> alive = new HashSet<>();
    private final Set<WorkerFiles> changes = new HashSet<>();
    private final ShutdownHook shutdownHook;
    private final Cancellation cancellation;
    private final Runnable unregister;
    private int started;
    private boolean closed;

    public GuardedJvms(ModuleLayout layout, List<TestFork> forks, Cancellation cancellation)
            throws IOException {
        this.cancellation = cancellation;
        List<Path> runningCode =
                new ArrayList<>(
                        List.of(
                                scratch.agent(),
                                scratch.bareWorkerClasses(),
                                Path.of(System.getProperty("java.home"))));
        for (TestFork fork : forks) {
            fork.command(Map.of(), Set.of(), scratch.folder()).classPath().stream()
                    .filter(entry -> Files.isRegularFile(entry) && !runningCode.contains(entry))
                    .forEach(runningCode::add);
        }
        journal =
                new FileJournal(
                        new SpecialFolders(
                                layout.projectDirectory(), layout.buildDirectory(), runningCode));
        shutdownHook = new ShutdownHook(this::endAll);
        unregister = cancellation.register(this::endAll);
    }

    /** A temporary folder, which lasts until this is closed. */
    public Path folder() throws IOException {
        return scratch.folder().toRealPath();
    }

    /** Begins one run of the tests, whose JVMs see what the earlier ones did to files. */
    public synchronized WorkerFiles beginRun(FileAccess.Purpose purpose) {
        checkOpen();
        WorkerFiles files = journal.open();
        files.beginTask(FileAccess.of(purpose));
        changes.add(files);
        return files;
    }

    /** Nothing that the run changed or made is left, unless its purpose was a first run. */
    public synchronized void endRun(WorkerFiles files) {
        checkOpen();
        files.endTask();
        files.close(files.owesOrderlyEnd());
        changes.remove(files);
        if (changes.isEmpty()) {
            journal.clear();
        }
    }

    /** The journal keeps nothing of what is in {@code ownFolder}. */
    public synchronized GuardedJvm start(
            TestFork.Command command, StandInFiles standIns, WorkerFiles files, Path ownFolder)
            throws IOException {
        checkOpen();
        alive.removeIf(GuardedJvm::isClosed);
        GuardedJvm jvm = new GuardedJvm(command, standIns, scratch, hooks, files, ownFolder);
        alive.add(jvm);
        started++;
        return jvm;
    }

    public ClassCopies copies() {
        return scratch.copies();
    }

    public synchronized int started() {
        return started;
    }

    @Override
    public void close() {
        unregister.run();
        shutdownHook.close();
    }

    /** A JVM that was ended from here must not pass for one that a mutant ended. */
    private void checkOpen() {
        cancellation.check();
        if (closed) {
            throw new SetupException("The run was stopped before it finished. Run it again.");
        }
    }

    private synchronized void endAll() {
        closed = true;
        alive.forEach(GuardedJvm::close);
        changes.forEach(files -> files.close(false));
        journal.close();
        scratch.close();
    }
}
