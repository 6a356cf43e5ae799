package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.files.FileJournal;
import dev.mutastic.core.engine.files.SpecialFolders;
import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.ShutdownHook;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.worker.protocol.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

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
    private final ShutdownHook shutdownHook;
    private final LongAdder freshStateNanos = new LongAdder();
    private Runnable unregister = () -> {};
    private int started;
    private boolean closed;

    public Workers(ModuleLayout layout, List<TestSetup> setups) {
        this.layout = layout;
        try {
            scratch = new Scratch();
        } catch (IOException e) {
            throw cannotWrite(e);
        }
        files =
                new FileJournal(
                        new SpecialFolders(
                                layout.projectDirectory(),
                                layout.buildDirectory(),
                                runningCode(setups)));
        shutdownHook = new ShutdownHook(this::endAll);
    }

    /** The time of the trials that needed a new class loader or JVM. */
    public LongAdder freshStateNanos() {
        return freshStateNanos;
    }

    public ClassCopies copies() {
        return scratch.copies();
    }

    public ClassServer classes() {
        return classes;
    }

    /** {@code number} is Surefire's fork number, from 1. */
    public Worker start(TestSetup setup, int number) {
        return start(setup, number, TUNING, launch -> {});
    }

    /** For a pool that keeps workers: it loads these classes as it waits, and lists its own. */
    Worker startKept(TestSetup setup, List<String> preload) {
        return start(
                setup,
                1,
                TUNING,
                launch -> {
                    launch.listsPreloadable = true;
                    launch.preload = preload;
                });
    }

    public Worker startOptimised(TestSetup setup, int number) {
        List<String> options = new ArrayList<>(TUNING);
        options.add("-XX:TieredStopAtLevel=4");
        return start(setup, number, options, launch -> {});
    }

    /** With the compilers and the collector that the build's own test JVM has. */
    public Worker startPlain(TestSetup setup, int number) {
        return start(setup, number, List.of(), launch -> {});
    }

    /** The same, for one that may have to report to this folder. */
    public Worker startPlain(TestSetup setup, StandInFolder standIns) {
        return start(setup, 1, List.of(), launch -> launch.standIns = standIns.path());
    }

    private synchronized Worker start(
            TestSetup setup, int number, List<String> tuning, Consumer<Launch> extras) {
        checkOpen();
        WorkerCommand command = new WorkerCommand(setup, number);
        try {
            Launch launch = command.launch(layout, scratch);
            extras.accept(launch);
            Worker worker =
                    new Worker(
                            command.process(scratch, tuning),
                            launch,
                            classes,
                            files.open(),
                            alive::remove);
            alive.add(worker);
            started++;
            return worker;
        } catch (IOException e) {
            throw new BuildProblem(
                    e,
                    "Cannot start a test JVM with %s: %s\nCheck {JVM_SETTINGS}, and the toolchain.",
                    setup.java(),
                    String.valueOf(e.getMessage()));
        }
    }

    /** For a run that begins only now, on a worker that was started before its tests were known. */
    void begin(Worker waiting, TestSetup setup) {
        copies().begin();
        waiting.choose(setup.testClasses());
    }

    /** The caller closes it once the worker that uses it has ended. */
    public synchronized StandInFolder write(StandInFiles standIns) {
        checkOpen();
        try {
            return new StandInFolder(standIns, scratch);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Has the workers end, and their files put back, as soon as the work is cancelled. */
    public Workers endOn(Cancellation cancellation) {
        unregister =
                cancellation.register(
                        () -> {
                            classes.stop(new CancellationException("The run was cancelled."));
                            endAll();
                        });
        return this;
    }

    public synchronized int started() {
        return started;
    }

    @Override
    public void close() {
        unregister.run();
        shutdownHook.close();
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

        scratch.close();
    }

    private void checkOpen() {
        if (closed) {
            classes.check();
            throw new SetupException("The run was stopped before it finished. Run it again.");
        }
    }

    private static BuildProblem cannotWrite(IOException cause) {
        return new BuildProblem(
                cause,
                "Cannot write to the temporary folder %s: %s\nFree some space there, or set java.io.tmpdir in {OWN_JVM_OPTIONS}.",
                System.getProperty("java.io.tmpdir"),
                cause);
    }
}
