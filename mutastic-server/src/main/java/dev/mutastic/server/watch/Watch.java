package dev.mutastic.server.watch;

import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.store.StateFolder;
import dev.mutastic.core.incremental.cache.StoredInputs;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.server.live.LiveBuild;
import dev.mutastic.session.stored.BuildDescription;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The goal {@code watch}: a run at the start, and one after each saved edit. */
public final class Watch {
    private final LiveBuild build;
    private final SavedFiles files;
    private final Restarts restarts;
    private final WatchRuns runs;

    /** The files that tests read, besides their resources. */
    private Set<Path> read = Set.of();

    private Watch(LiveBuild build, SavedFiles files, PrintStream out) {
        this.build = build;
        this.files = files;
        this.restarts = new Restarts(files::isCode);
        this.runs = new WatchRuns(build, out);
    }

    /** Returns once the build is closed, or the thread is interrupted. */
    public static void run(LiveBuild build, PrintStream out) {
        try (SavedFiles files = new SavedFiles(build.description())) {
            new Watch(build, files, out).loop();
        } catch (InterruptedException e) {
            build.cancel();
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot watch the project's files: %s\nClose other programs that watch files, or raise the system's limit on them."
                            .formatted(e),
                    e);
        }
    }

    private void loop() throws InterruptedException {
        follow();
        files.take();
        Set<Path> edited = new TreeSet<>();
        while (!build.isClosed()) {
            Set<Path> outdating = judge(edited);
            if (outdating.isEmpty()) {
                build.compiled().ifPresent(files::judgedAs);
            }
            Set<Path> changed = files.changed();
            if (changed.isEmpty()) {
                Path root = build.description().root();
                read = StoredInputs.filesIn(root, new StateFolder(root).path().resolve("cache"));
            }
            follow();
            if (outdating.isEmpty()) {
                edited.clear();
                awaitEdit();
            } else {
                restarts.cancelled(outdating, changed);
            }
            edited.addAll(files.take());
        }
    }

    /** Gives the files that the run was cancelled for, if it was. */
    private Set<Path> judge(Set<Path> edited) throws InterruptedException {
        CompletableFuture<Boolean> finished =
                CompletableFuture.supplyAsync(
                        () -> runs.run(edited), new Background("mutastic-watch"));
        Set<Path> outdating = Set.of();
        while (!finished.isDone()) {
            Set<Path> changed = files.poll();
            if (outdating.isEmpty() && !finished.isDone() && restarts.cancelFor(changed)) {
                outdating = changed;
            }
            if (!outdating.isEmpty()) {
                build.cancel();
            }
        }
        return Background.await(finished) ? Set.of() : outdating;
    }

    private void awaitEdit() throws InterruptedException {
        long start = System.nanoTime();
        Set<Path> changed = files.changed();
        Predicate<Path> duringRun = file -> SavedFiles.isOlder(file, runs.testsEnded());
        Duration pause =
                restarts.finished(changed.stream().filter(duringRun).collect(Collectors.toSet()));
        for (; !build.isClosed(); changed = files.poll()) {
            List<Path> since = changed.stream().filter(duringRun.negate()).toList();
            if (!since.isEmpty()) {
                restarts.edited(since);
                return;
            }
            if (!changed.isEmpty() && System.nanoTime() - start >= pause.toNanos()) {
                return;
            }
        }
    }

    private void follow() {
        BuildDescription now = build.description();
        Set<Path> others = new HashSet<>(read);
        others.add(now.root().resolve(Ignores.NAME));
        others.add(now.root().resolve(BaselineFile.NAME));
        files.follow(now, others);
    }
}
