package dev.mutastic.core.engine.files;

import dev.mutastic.core.engine.files.FileAccess.Purpose;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.worker.protocol.PermitRequest;
import dev.mutastic.worker.protocol.RecordedSpan;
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
import org.jspecify.annotations.Nullable;

/** One worker's changes to files: undoes them after each task, and when the worker ends. */
public final class WorkerFiles {
    private final FileJournal journal;
    private final Set<Path> open = new HashSet<>();

    /** Those with made-up names, and whether each goes when the worker ends. */
    private final Map<Path, Boolean> temporary = new HashMap<>();

    private final FirstRunFiles firstRun = new FirstRunFiles();

    private TaskPermits task;

    /** Null between tasks. */
    private @Nullable UnseenTask unseen;

    private UnseenTask lastUnseen = new UnseenTask(FileAccess.of(Purpose.UNMUTATED));
    private boolean nativeCode;
    private boolean childRuns;

    /** Whether native code changed files in the first run, and may yet have to close them. */
    private boolean nativeFirstRun;

    private boolean ended;

    WorkerFiles(FileJournal journal) {
        this.journal = journal;
        this.task = new TaskPermits(journal, this, FileAccess.of(Purpose.UNMUTATED));
    }

    public void beginTask(FileAccess access) {
        journal.exclusion.enter(this, access.alone());
        synchronized (journal) {
            lastUnseen = new UnseenTask(access);
            try {
                journal.unseen.begin(lastUnseen);
            } catch (SetupException harm) {
                journal.exclusion.leave(this);
                throw harm;
            }
            unseen = lastUnseen;
            lastUnseen.writes = nativeCode || childRuns;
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
                    journal.temporary.add(Path.of(request.subject));
                    return "";
                }
                if (ended) {
                    return "go on after their end";
                }
                return switch (request.kind) {
                    case ASKED -> {
                        watch(request);
                        yield "";
                    }
                    case NATIVE -> {
                        watch(request);
                        yield task.holdAgain();
                    }
                    case COMMAND -> {
                        watch(request);
                        yield task.answer(request, open);
                    }
                    default -> task.answer(request, open);
                };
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
                childRuns = report.unseenWriter && (childRuns || lastUnseen.ranCommand);
                if (!report.unseenWriter && !nativeCode) {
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

    /**
     * What the last task was refused only because other workers were in its way, and the files
     * whose unseen change leaves it in doubt. The same thread should run it again, alone.
     */
    public Set<String> blockedOn() {
        synchronized (journal) {
            Set<String> names = new HashSet<>(task.blockedOn());
            names.addAll(lastUnseen.repeatFor);
            return names;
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

    /** Whether its native code or children have a file open that is to be put back or shared. */
    public boolean holdsFileUnseen(ProcessHandle process) {
        synchronized (journal) {
            if (!nativeCode && !childRuns) {
                return false;
            }
            Set<Path> held = new HashSet<>(journal.heldBy(this).keySet());
            held.removeIf(this::isOpen);
            return journal.unseen.isInTheWay(
                    lastUnseen,
                    held,
                    () -> {
                        Set<Path> all = OpenInProcesses.of(process);
                        all.removeIf(this::isOpen);
                        return all;
                    });
        }
    }

    /** Whether native code or a command changed files in the last task. */
    public boolean changedFilesUnseen() {
        synchronized (journal) {
            return lastUnseen.changedFiles();
        }
    }

    /** Adds those files to the spans of the tests that may have changed them. */
    public void addUnseenTo(List<RecordedSpan> spans) {
        synchronized (journal) {
            lastUnseen.addTo(spans);
        }
    }

    public void endTask() {
        synchronized (journal) {
            if (task.purpose() != Purpose.MUTATED) {
                learn();
            }
            if (task.purpose() == Purpose.FIRST_RUN) {
                Set<Path> byJava = journal.heldBy(this).keySet();
                firstRun.takeOver(journal, this, this::isOpen);
                journal.unseen.keep(lastUnseen, byJava);
                nativeFirstRun = nativeCode && lastUnseen.changedFiles();
            } else {
                undo();
                journal.unseen.undo(lastUnseen);
            }
            unseen = null;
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
            return !firstRun.paths().isEmpty() || nativeFirstRun;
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
            List<Path> changedFirst = firstRun.paths();
            firstRun.end(inOrder);
            if (unseen != null) {
                journal.unseen.undo(unseen);
            } else if (nativeCode || childRuns || !changedFirst.isEmpty()) {
                journal.unseen.endWorker(inOrder && nativeFirstRun, changedFirst);
            }
            unseen = null;
        }
        journal.exclusion.leave(this);
    }

    boolean isTemporary(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .anyMatch(temporary::containsKey);
    }

    private void watch(PermitRequest request) {
        boolean command = request.kind == PermitRequest.Kind.COMMAND;
        lastUnseen.ranCommand |= command;
        if (request.kind != PermitRequest.Kind.ASKED && !lastUnseen.writes) {
            journal.unseen.acceptChangesOfOthers(lastUnseen);
            lastUnseen.writes = true;
        }
        nativeCode |= request.kind == PermitRequest.Kind.NATIVE;
        journal.unseen.watch(request.paths.stream().map(Path::of).toList(), nativeCode);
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
            if (!task.isGuess(original.path()) || original.differs()) {
                journal.habits.changed.add(original.path());
            }
            if (isOpen(original.path())) {
                journal.habits.keptOpen.add(original.path());
            }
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
                            && !journal.unseen.habits.changesUsually(path, nativeCode)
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
        firstRun.noteUndone(due);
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
        return FileState.of(original.path()).kind() == FileState.Kind.FILE && original.differs();
    }

    static void forget(Original original) {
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
