package dev.mutastic.core.engine.reference;

import dev.mutastic.core.engine.files.FileAccess.Purpose;
import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.core.engine.files.WorkerFiles;
import dev.mutastic.core.engine.workers.GuardedJvms;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Carries out runs of the project's tests. They go side by side only while they do nothing outside
 * their JVMs. One that tries to is stopped, and repeated on its own.
 */
final class ForkedTests {

    /** With no mutant in, the tests may take as long as they would in the build. */
    private static final Duration NO_LIMIT = Duration.ofDays(20);

    private final List<TestFork> forks;
    private final GuardedJvms jvms;
    private final List<Path> classFolders;
    private final Function<String, FailureOrigin> originOfClass;
    private final ReadWriteLock turns = new ReentrantReadWriteLock(true);
    private volatile Duration patience = NO_LIMIT;
    private volatile boolean reachOutside;
    private volatile boolean throughScripts = true;
    private volatile int jdk;

    /**
     * @param classFolders those that hold a class to be changed
     */
    ForkedTests(
            List<TestFork> forks,
            GuardedJvms jvms,
            List<Path> classFolders,
            Function<String, FailureOrigin> originOfClass) {
        this.forks = forks;
        this.jvms = jvms;
        this.classFolders = classFolders;
        this.originOfClass = originOfClass;
    }

    /** Whether the tests use files, commands, fixed ports or servers with no mutant in. */
    boolean reachOutside() {
        return reachOutside;
    }

    /** False if a test fails when a JVM that a script starts is given the stand-ins. */
    boolean throughScripts() {
        return throughScripts;
    }

    /** The Java feature release that the tests ran on. */
    int jdk() {
        return jdk;
    }

    /** From 1. */
    OnCopy runner(int number) throws IOException {
        return new OnCopy(Files.createDirectories(jvms.folder().resolve("runner" + number)));
    }

    static SetupException cannotRun(IOException cause) {
        return new SetupException(
                "Cannot run the tests on a copy of their classes: %s\nCheck that the temporary folder has room, and that the tests' JVM starts."
                        .formatted(cause),
                cause);
    }

    /** A place for one run at a time, with its own copy of the classes. */
    final class OnCopy implements TestRuns {
        private final Path ownFolder;
        private final ClassFolders copies;

        private OnCopy(Path folder) throws IOException {
            this.ownFolder = Files.createDirectory(folder.resolve("own"));
            this.copies = new ClassFolders(classFolders, folder);
        }

        @Override
        public Path ownFolder() {
            return ownFolder;
        }

        /**
         * Runs every test with no mutant in, and learns from that how later runs must go.
         *
         * @param compiled the class files that mutants will change
         */
        RunResults first(Map<Path, byte[]> compiled, double timeoutFactor) {
            RunObserver run = findCopies(compiled);
            if (run.reachedOutside() && !run.ending().failures().isEmpty()) {
                // A test may mind the line that a script's JVM prints about the stand-ins.
                throughScripts = false;
                RunObserver quiet = findCopies(compiled);
                throughScripts = quiet.ending().failures().size() >= run.ending().failures().size();
                run = throughScripts ? run : quiet;
            }
            reachOutside = run.reachedOutside();
            jdk = run.jdk();
            long millis =
                    Tuning.REFERENCE_FLOOR_MILLIS
                            + Tuning.REFERENCE_MULTIPLE * run.longestWait().toMillis();
            patience = Duration.ofMillis(Math.max(1, Math.round(millis * timeoutFactor)));
            return run.ending();
        }

        private RunObserver findCopies(Map<Path, byte[]> compiled) {
            StandInFiles same = standIns(compiled).findingCopies();
            return jvms.copies()
                    .untilHarmless(
                            () -> all(same, test -> {}), run -> run.ending().failures().size());
        }

        @Override
        public RunResults all(Map<Path, byte[]> classFiles, Consumer<String> afterTest) {
            return all(standIns(classFiles), afterTest).ending();
        }

        RunObserver all(StandInFiles standIns, Consumer<String> afterTest) {
            RunObserver run = observer(test -> false, afterTest);
            run(Purpose.UNMUTATED, standIns, Set.of(), run, true);
            return run;
        }

        /** A test may also name the user's folder of classes, in place of the copy. */
        private StandInFiles standIns(Map<Path, byte[]> classFiles) {
            return StandInFiles.of(classFiles, throughScripts);
        }

        /** Leaves the files as the build's own test run would. Every other run is undone. */
        void last() {
            run(
                    Purpose.FIRST_RUN,
                    standIns(Map.of()),
                    Set.of(),
                    observer(test -> false, test -> {}),
                    true);
        }

        @Override
        public RunResults untilFailure(
                Map<Path, byte[]> classFiles, Set<String> ignored, Set<String> without) {
            Predicate<String> counts = test -> !ignored.contains(test) && !without.contains(test);
            Purpose purpose = classFiles.isEmpty() ? Purpose.UNMUTATED : Purpose.MUTATED;
            RunObserver run = observer(counts, test -> {});
            run(purpose, standIns(classFiles), without, run, reachOutside);
            if (run.reachedOutside() && !reachOutside) {
                run = observer(counts, test -> {});
                run(purpose, standIns(classFiles), without, run, true);
            }
            return new RunResults(
                    run.ending().tests(),
                    run.ending().failures().stream()
                            .filter(
                                    failure ->
                                            failure.kind() != TestFailure.Kind.THREW
                                                    || counts.test(failure.test()))
                            .toList());
        }

        private RunObserver observer(Predicate<String> stopsAt, Consumer<String> afterTest) {
            return new RunObserver(originOfClass, stopsAt, afterTest);
        }

        private void run(
                Purpose purpose,
                StandInFiles standIns,
                Set<String> without,
                RunObserver observer,
                boolean alone) {
            Lock turn = alone ? turns.writeLock() : turns.readLock();
            turn.lock();
            try {
                WorkerFiles files = runOnce(purpose, standIns, without, observer, alone);
                if (files.changedFilesUnseen() || !files.blockedOn().isEmpty()) {
                    observer.noteOutsideAction();
                }
                if (!files.blockedOn().isEmpty()) {
                    // Only a second run shows whether the tests or the user changed those files.
                    runOnce(purpose, standIns, without, observer(test -> false, test -> {}), true);
                }
            } finally {
                turn.unlock();
            }
        }

        private WorkerFiles runOnce(
                Purpose purpose,
                StandInFiles standIns,
                Set<String> without,
                RunObserver observer,
                boolean alone) {
            try {
                Map<Path, Path> folders =
                        purpose == Purpose.FIRST_RUN
                                ? Map.of()
                                : copies.holding(standIns.contents());
                WorkerFiles files = jvms.beginRun(purpose);
                for (TestFork fork : forks) {
                    TestFork.Command command = fork.command(folders, without, ownFolder);

                    observer.limitTo(purpose == Purpose.MUTATED ? fork.seconds() : 0);
                    if (!observer.follow(
                            jvms.start(command, standIns, files, ownFolder), patience, alone)) {
                        break;
                    }
                }
                jvms.endRun(files);
                return files;
            } catch (IOException e) {
                throw cannotRun(e);
            }
        }
    }
}
