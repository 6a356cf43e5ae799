package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.files.FileJournal;
import dev.mutastic.core.engine.files.SpecialFolders;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Starts a run's workers, and ends them all and puts back their files when it is closed or the JVM
 * shuts down. If the JVM is killed outright, each worker sees its connection close and ends itself.
 */
public final class Workers implements AutoCloseable {
    /**
     * The optimising compiler only pays in a long life, and takes a core from the tests. Large
     * pages save a young JVM most of its page faults.
     */
    private static final List<String> TUNING =
            System.getProperty("os.name").equals("Linux")
                    ? List.of("-XX:TieredStopAtLevel=1", "-XX:+UseTransparentHugePages")
                    : List.of("-XX:TieredStopAtLevel=1");

    private final ModuleLayout layout;
    private final Scratch scratch;
    private final FileJournal files;
    private final ClassServer classes = new ClassServer();
    private final Set<Worker> alive = ConcurrentHashMap.newKeySet();
    private final Thread shutdownHook = new Thread(this::endAll, "mutastic-shutdown");
    private final LongAdder freshStateNanos = new LongAdder();
    private @Nullable QuietCompiler compiler;
    private int started;
    private boolean closed;

    public Workers(ModuleLayout layout, List<TestSetup> setups) {
        this.layout = layout;
        try {
            scratch = new Scratch();
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot write to the temporary folder "
                            + System.getProperty("java.io.tmpdir")
                            + ": "
                            + e
                            + "\nFree some space there, or set java.io.tmpdir in MAVEN_OPTS.",
                    e);
        }
        files =
                new FileJournal(
                        new SpecialFolders(
                                layout.projectDirectory(),
                                layout.buildDirectory(),
                                runningCode(setups)));
        Runtime.getRuntime().addShutdownHook(shutdownHook);
    }

    /** The time of the trials that needed a new class loader or JVM. */
    public LongAdder freshStateNanos() {
        return freshStateNanos;
    }

    public ClassServer classes() {
        return classes;
    }

    /** {@code number} is Surefire's fork number, from 1. */
    public synchronized Worker start(TestSetup setup, int number) {
        if (closed) {
            throw new SetupException("The run was stopped before it finished. Run it again.");
        }
        WorkerCommand command = new WorkerCommand(setup, number);
        try {
            Worker worker =
                    new Worker(
                            command.process(scratch, TUNING),
                            command.launch(layout, scratch),
                            classes,
                            files.open(),
                            alive::remove);
            alive.add(worker);
            started++;
            return worker;
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot start a test JVM with "
                            + setup.java()
                            + ": "
                            + e.getMessage()
                            + "\nCheck Surefire's jvm and workingDirectory settings, and the toolchain.",
                    e);
        }
    }

    /** For a run in which the workers take every core. */
    public synchronized void leaveCoresToWorkers() {
        if (compiler == null) {
            compiler = new QuietCompiler(scratch.folder());
        }
    }

    public synchronized int started() {
        return started;
    }

    @Override
    public void close() {
        endAll();
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and finds nothing left to do.
        }
    }

    private List<Path> runningCode(List<TestSetup> setups) {
        List<Path> code =
                new ArrayList<>(
                        List.of(
                                scratch.folder(),
                                scratch.workerClasses(),
                                Path.of(System.getProperty("java.home"))));
        setups.stream()
                .flatMap(setup -> setup.classPath().stream())
                .distinct()
                .filter(Files::isRegularFile)
                .forEach(code::add);
        return code;
    }

    private synchronized void endAll() {
        closed = true;
        List.copyOf(alive).forEach(Worker::close);
        files.close();
        if (compiler != null) {
            compiler.close();
            compiler = null;
        }
        scratch.close();
    }
}
