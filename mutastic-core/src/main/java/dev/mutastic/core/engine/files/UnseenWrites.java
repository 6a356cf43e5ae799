package dev.mutastic.core.engine.files;

import dev.mutastic.core.engine.files.FileAccess.Purpose;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Undoes what native code and commands did to files, of which no hook tells. Nothing says who
 * changed a file, so it is put back only on evidence that the tests did: see docs/files.md. Callers
 * hold the journal's monitor.
 */
final class UnseenWrites {
    private final FileJournal journal;
    final UnseenHabits habits;

    private final DoubtfulWrites doubtful;
    private final Set<UnseenTask> running = new HashSet<>();
    private @Nullable WatchedFiles watched;

    /** Its threads may write between tasks. */
    private boolean anyNativeCode;

    private String harm = "";

    UnseenWrites(FileJournal journal) {
        this.journal = journal;
        this.habits = new UnseenHabits(journal);
        this.doubtful = new DoubtfulWrites(journal, habits, running, this::checkCopy);
    }

    /** Comes before native code is loaded or a command starts. */
    void watch(Collection<Path> askedAbout, boolean nativeCode) {
        anyNativeCode |= nativeCode;
        habits.asked.addAll(askedAbout);
        WatchedFiles files = watched == null ? new WatchedFiles(journal, askedAbout) : watched;
        watched = files;
        files.addHeld();
        for (Path path : askedAbout) {
            files.add(path);
            if (Contents.isBinary(path)) {
                files.expect(path);
            }
        }
    }

    void begin(UnseenTask task) {
        if (!harm.isEmpty() && task.access.purpose() == Purpose.MUTATED) {
            throw new SetupException(harm);
        }

        doubtful.begin(task);
        running.add(task);
    }

    /** Whether a process that has these files open must end before they are put back. */
    boolean isInTheWay(UnseenTask task, Set<Path> held, Supplier<Set<Path>> open) {
        if (watched == null) {
            return false;
        }
        Set<Path> due = new HashSet<>(held);
        due.addAll(habits.usual);
        due.addAll(watched.changes(task.patienceNanos()));
        if (due.isEmpty()) {
            return false;
        }
        task.open = open.get();
        return OpenInProcesses.KNOWN
                ? due.stream().anyMatch(task.open::contains)
                : due.stream()
                        .anyMatch(path -> habits.asked.contains(path) && Contents.isBinary(path));
    }

    /**
     * A worker has ended between tasks.
     *
     * @param keeps whether it ended a first run in order, and so what its shutdown hooks did stays
     * @param settled what Java code changed in the first run
     */
    void endWorker(boolean keeps, List<Path> settled) {
        WatchedFiles files = watched;
        if (files != null) {
            settled.stream().filter(files::hasChanged).forEach(files::accept);
        }
        if (files != null && running.isEmpty()) {
            UnseenTask end =
                    new UnseenTask(new FileAccess(Purpose.MUTATED, true, Set.of(), name -> true));
            end.writes = true;
            if (keeps) {
                keep(end, Set.of());
            } else {
                undo(end);
            }
        }
    }

    /** The first run's changes stay. {@code byJava} are those that the journal heard of. */
    void keep(UnseenTask task, Set<Path> byJava) {
        running.remove(task);
        WatchedFiles files = watched;
        if (files == null) {
            return;
        }
        SortedSet<Path> changed = files.changes(Long.MAX_VALUE);
        Set<Path> others = changed.isEmpty() ? Set.of() : OpenInProcesses.ofOthers();
        for (Path path : changed) {
            boolean unseen = !byJava.contains(path) || task.open.contains(path);
            if (task.writes && unseen && !isAccountedFor(path) && !others.contains(path)) {
                boolean made = files.wasAbsent(path);
                boolean sure = task.open.contains(path) || habits.isEvident(path, files, changed);
                if (sure) {
                    habits.makeUsual(path);
                }
                if (sure || !journal.places.isSource(path)) {
                    habits.inFirstRun.add(path);
                    task.noteChange(path, made, sure);
                }
            }
        }
        for (Path path : changed) {
            files.accept(path);
            if (habits.usual.contains(path)) {
                files.expect(path);
                checkCopy(path, files);
            }
        }
    }

    /** Comes after the journal has put back what it heard of. */
    void undo(UnseenTask task) {
        WatchedFiles files = watched;
        try {
            if (files != null && task.writes) {
                judge(task, files);
            }
            if (files != null && running.contains(task)) {
                doubtful.end(task, files);
            }
        } catch (IOException e) {
            harm =
                    "Cannot put back what the tests' native code or commands changed: %s\nFree some space for %s, and run again."
                            .formatted(e, JournalFolder.parentIn(journal.places.project()));
        } finally {
            running.remove(task);
        }
    }

    /** Comes before a task's first command. What changed while none could write is not theirs. */
    void acceptChangesOfOthers(UnseenTask task) {
        WatchedFiles files = watched;
        if (files == null || anyNativeCode || running.stream().anyMatch(other -> other.writes)) {
            return;
        }
        for (Path path : files.changes(task.patienceNanos())) {
            if (!isAccountedFor(path) && !doubtful.has(path)) {
                if (files.isAsCopied(path)) {
                    files.seen(path);
                } else {
                    files.accept(path);
                }
            }
        }
    }

    /** Every worker has ended. */
    void close() {
        WatchedFiles files = watched;
        try {
            if (files != null) {
                doubtful.close(files);
                files.close();
            }
        } catch (IOException e) {
            // The copies are then left to recovery.
        }
        watched = null;
    }

    private void judge(UnseenTask task, WatchedFiles files) throws IOException {
        SortedSet<Path> changed = files.changes(task.patienceNanos());
        changed.removeIf(this::isAccountedFor);
        SortedSet<Path> due = new TreeSet<>();
        List<Path> unusual = new ArrayList<>();
        for (Path path : changed) {
            Optional<Path> shared = habits.usualFileOf(path, files);
            if (shared.isPresent()) {
                // Whoever has its lock is still at work on it.
                if (task.access.lock().test(shared.get().toString())) {
                    due.add(path);
                }
            } else if (!doubtful.has(path) && files.isAsCopied(path)) {
                files.seen(path);
                if (habits.inFirstRun.contains(path)) {
                    unusual.add(path);
                }
            } else if (!task.ranCommand
                    && !path.startsWith(journal.places.project())
                    && journal.places.isWide(path.resolveSibling(""))
                    && FileState.of(path).isAbsent()) {
                // Other programs clear their files out of the temporary folder.
                files.accept(path);
            } else if (doubtful.isGrowingLog(path, files)) {
                files.seen(path);
            } else {
                unusual.add(path);
            }
        }
        if (!unusual.isEmpty()) {
            due.addAll(doubtful.judge(unusual, changed, task, files));
        }
        for (Path path : due) {
            checkCopy(path, files);
            task.noteChange(path, false, true);
            if (files.isAsCopied(path)) {
                doubtful.forgetLastVersion(path);
            } else if (!files.wasAbsent(path) || !habits.isEvident(path, files, changed)) {
                doubtful.keepUnknownText(path);
            }
        }
        files.putBack(due);
    }

    /** Whether Java code is changing it, or it has a made-up name. */
    private boolean isAccountedFor(Path path) {
        return journal.isHeld(path) || journal.isTemporary(path);
    }

    private void checkCopy(Path path, WatchedFiles files) {
        if (files.hasNoCopy(path) && harm.isEmpty()) {
            harm =
                    "Native code or a command of the tests changes %s, and no copy of it can be kept: it cannot be read, or the project has over %d files or %d MB.\nNo more mutants are run, as they could harm it. Check that file, then give the tests a smaller one or leave those tests out."
                            .formatted(
                                    path,
                                    SpecialFolders.MOST_FILES,
                                    SpecialFolders.MOST_BYTES >> 20);
        }
    }
}
