package dev.mutastic.core.engine.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The user's files that a worker's first run changed. They stay changed only if it ends in order.
 */
final class FirstRunFiles {
    private final List<Original> originals = new ArrayList<>();

    /**
     * Takes over what the worker holds, unless the run only made files or wrote to the build
     * folder.
     */
    void takeOver(FileJournal journal, WorkerFiles worker, Predicate<Path> isOpen) {
        boolean changedUsersFile = false;
        for (Path path : journal.heldBy(worker).keySet()) {
            if (journal.letGo(path, worker)) {
                Original original = journal.take(path);
                originals.add(original);
                if (original.wasAbsent() && original.differs()) {
                    journal.habits.made.add(path);
                }
                changedUsersFile |=
                        !original.wasAbsent()
                                && !path.startsWith(journal.places.build())
                                && (isOpen.test(path) || original.differs());
            }
        }
        if (!changedUsersFile) {
            end(true);
        }
    }

    List<Path> paths() {
        return originals.stream().map(Original::path).toList();
    }

    /** A later task's changes to these files have just been undone. */
    void noteUndone(List<Original> undone) {
        Set<Path> paths = undone.stream().map(Original::path).collect(Collectors.toSet());
        for (Original earlier : originals) {
            if (paths.contains(earlier.path()) && !earlier.isInUse()) {
                try {
                    earlier.markLeft();
                } catch (IOException e) {
                    // It is then kept for the user, and not put back.
                }
            }
        }
    }

    void end(boolean inOrder) {
        if (inOrder) {
            originals.forEach(WorkerFiles::forget);
        } else {
            FileJournal.putBack(originals);
        }
        originals.clear();
    }
}
