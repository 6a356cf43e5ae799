package dev.mutastic.core.engine.files;

import dev.mutastic.core.engine.files.FileAccess.Purpose;
import dev.mutastic.worker.protocol.PermitRequest;
import dev.mutastic.worker.protocol.StillOpen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/** One worker's changes to files: undoes them after each task, and when the worker ends. */
public final class WorkerFiles {
    private final FileJournal journal;
    private final Set<Path> open = new HashSet<>();

    /** Those with made-up names, and whether each goes when the worker ends. */
    private final Map<Path, Boolean> temporary = new HashMap<>();

    /** What the first run changed. It stays changed only if the worker ends in order. */
    private final List<Original> firstRun = new ArrayList<>();

    private TaskPermits task;
    private boolean ended;

    WorkerFiles(FileJournal journal) {
        this.journal = journal;
        this.task = new TaskPermits(journal, this, FileAccess.of(Purpose.UNMUTATED));
    }

    public void beginTask(FileAccess access) {
        journal.exclusion.enter(this, access.alone());
        synchronized (journal) {
            task = new TaskPermits(journal, this, access);
            // In this order, a folder comes after what is in it.
            for (Path path :
                    access.setAside().stream()
                            .map(Path::of)
                            .flatMap(this::withWhatWasMadeInIt)
                            .distinct()
                            .sorted(Comparator.reverseOrder())
                            .toList()) {
                try {
                    if (!FileState.of(path).isAbsent()) {
                        journal.hold(List.of(path), this);
                        Files.delete(path);
                    }
                } catch (IOException inUse) {
                    // A test that minds will fail its control.
                }
            }
        }
    }

    /** Empty, or what the tests must not do. */
    public String answer(PermitRequest request) {
        synchronized (journal) {
            try {
                if (request.kind == PermitRequest.Kind.TEMPORARY) {
                    temporary.put(Path.of(request.subject), task.purpose() != Purpose.FIRST_RUN);
                    return "";
                }
                return ended ? "go on after their end" : task.answer(request, open);
            } catch (InvalidPathException inOurEncoding) {
                return task.withoutCopy(request.subject, "its name cannot be read here");
            }
        }
    }

    public void hear(StillOpen report) {
        synchronized (journal) {
            try {
                open.clear();
                report.paths.forEach(path -> open.add(Path.of(path)));
                journal.heardFromTests();
                if (!report.unseenWriter) {
                    for (Path path : journal.heldBy(this).keySet()) {
                        if (!isOpen(path)) {
                            journal.settle(path, this);
                        }
                    }
                }
            } catch (IOException | InvalidPathException e) {
                // The files count as in use for longer, and are put back all the same.
            }
        }
    }

    /** What the last task was refused only because other workers were in its way. */
    public Set<String> blockedOn() {
        synchronized (journal) {
            return task.blockedOn();
        }
    }

    /**
     * Whether the tests have left a file open that they do not with no mutant in. It can only be
     * put back once the worker has ended.
     */
    public boolean holdsStrayFile() {
        synchronized (journal) {
            return task.purpose() == Purpose.MUTATED
                    && journal.heldBy(this).values().stream()
                            .filter(original -> !original.wasAbsent() && isOpen(original.path()))
                            .anyMatch(
                                    original -> !journal.habits.keptOpen.contains(original.path()));
        }
    }

    public void endTask() {
        synchronized (journal) {
            if (task.purpose() != Purpose.MUTATED) {
                learn();
            }
            if (task.purpose() == Purpose.FIRST_RUN) {
                keepFirstRun();
            } else {
                undo();
            }
            task = task.afterwards();
        }
        journal.exclusion.leave(this);
    }

    /**
     * Whether the first run changed one of the user's files. A shutdown hook may be due to put it
     * back, or to close it.
     */
    public boolean owesOrderlyEnd() {
        synchronized (journal) {
            return !firstRun.isEmpty();
        }
    }

    /** The worker's process is gone. {@code inOrder} if its shutdown hooks ran to their end. */
    public void close(boolean inOrder) {
        synchronized (journal) {
            if (ended) {
                return;
            }
            ended = true;
            open.clear();
            for (Path path : journal.heldBy(this).keySet()) {
                boolean clearedAway =
                        journal.habits.made.contains(path) && FileState.of(path).isAbsent();
                if (inOrder && (owesOrderlyEnd() || clearedAway) && journal.letGo(path, this)) {
                    forget(journal.take(path));
                }
            }
            task.undoAllItMade();
            undo();
            temporary.keySet().stream().filter(temporary::get).forEach(WorkerFiles::remove);
            if (inOrder) {
                firstRun.forEach(WorkerFiles::forget);
            } else {
                FileJournal.putBack(firstRun);
            }
            firstRun.clear();
        }
        journal.exclusion.leave(this);
    }

    boolean isTemporary(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .anyMatch(temporary::containsKey);
    }

    private Stream<Path> withWhatWasMadeInIt(Path path) {
        Stream<Path> inside =
                Files.isDirectory(path)
                        ? journal.habits.made.stream().filter(made -> made.startsWith(path))
                        : Stream.empty();
        return Stream.concat(Stream.of(path), inside);
    }

    private void learn() {
        for (Original original : journal.heldBy(this).values()) {
            if (!task.isGuess(original.path()) || isChanged(original)) {
                journal.habits.changed.add(original.path());
            }
            if (isOpen(original.path())) {
                journal.habits.keptOpen.add(original.path());
            }
        }
    }

    private void keepFirstRun() {
        boolean changedUsersFile = false;
        for (Path path : journal.heldBy(this).keySet()) {
            if (journal.letGo(path, this)) {
                Original original = journal.take(path);
                firstRun.add(original);
                if (original.wasAbsent() && isChanged(original)) {
                    journal.habits.made.add(path);
                }
                changedUsersFile |=
                        !original.wasAbsent()
                                && !path.startsWith(journal.places.build())
                                && (isOpen(path) || isChanged(original));
            }
        }
        if (!changedUsersFile) {
            firstRun.forEach(WorkerFiles::forget);
            firstRun.clear();
        }
    }

    private void undo() {
        List<Original> due = new ArrayList<>();
        for (Map.Entry<Path, Original> held : journal.heldBy(this).entrySet()) {
            Path path = held.getKey();
            Original original = held.getValue();
            // A warm JVM may count on what it made once, so that stays until the run ends.
            boolean stays =
                    original.wasAbsent()
                            && !task.undoesMaking(path)
                            && FileState.of(path).names() < 2;
            if (isOpen(path) && (stays || !original.wasAbsent())) {
                continue;
            }
            try {
                journal.settle(path, this);
                if (task.isGuess(path)
                        && !journal.habits.changed.contains(path)
                        && isOverwritten(original)) {
                    journal.keepSecondVersion(path);
                }
            } catch (IOException e) {
                // The original is on disk, which is what matters.
            }
            if (journal.letGo(path, this) && !stays) {
                due.add(journal.take(path));
            }
        }
        FileJournal.putBack(due);
        Set<Path> undone = new HashSet<>();
        due.forEach(original -> undone.add(original.path()));
        for (Original earlier : firstRun) {
            if (undone.contains(earlier.path()) && !earlier.isInUse()) {
                try {
                    earlier.markLeft();
                } catch (IOException e) {
                    // It is then kept for the user, and not put back.
                }
            }
        }
    }

    private boolean isOpen(Path path) {
        for (Path at = path; at != null; at = at.getParent()) {
            if (open.contains(at) && (at.equals(path) || !journal.places.isWide(at))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOverwritten(Original original) {
        return FileState.of(original.path()).kind() == FileState.Kind.FILE && isChanged(original);
    }

    private static boolean isChanged(Original original) {
        try {
            return !original.hasItsContents();
        } catch (IOException unreadable) {
            return true;
        }
    }

    private static void forget(Original original) {
        try {
            original.forget();
        } catch (IOException e) {
            // Recovery finds it, and keeps it for the user.
        }
    }

    private static void remove(Path temporary) {
        try {
            FileUtils.forceDelete(temporary.toFile());
        } catch (IOException inUse) {
            // It is left as the tests' own run would leave it.
        }
    }
}
