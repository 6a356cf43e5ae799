package dev.mutastic.core.engine.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Decides what becomes of the {@link WatchedFiles} of a run that was killed. */
final class WatchedRecovery {
    private WatchedRecovery() {}

    /** Adds each copy to those that are put back or kept for the user, or forgets it. */
    static void sort(JournalFolder folder, Map<Path, Original> due, List<Original> forUser)
            throws IOException {
        List<Original> copies = folder.watched();
        Set<Path> known = new HashSet<>(due.keySet());
        copies.forEach(copy -> known.add(copy.path()));
        FileTime ended = folder.testsEnded();
        for (Original copy : copies) {
            Path path = copy.path();
            boolean expected = copy.isExpected();
            boolean inRun = lastChange(path).compareTo(ended) <= 0;
            boolean gone = FileState.of(path).isAbsent();
            if (expected && inRun && copy.wasFile() && !gone) {
                removeNewCompanions(path, known, folder, due);
            }
            if (due.containsKey(path) || !copy.differs()) {
                copy.forget();
            } else if (inRun && (expected || gone)) {
                copy.markInUse();
                due.put(path, copy);
            } else if (inRun || expected || gone) {
                forUser.add(copy);
            } else {
                copy.forget();
            }
        }
    }

    /** A database would apply a mutant's journal to the file that is put back. */
    private static void removeNewCompanions(
            Path file, Set<Path> known, JournalFolder folder, Map<Path, Original> due)
            throws IOException {
        try (Stream<Path> siblings = Files.list(file.resolveSibling(""))) {
            for (Path sibling : siblings.toList()) {
                if (WatchedFolders.isNamedAfter(sibling, file)
                        && Files.isRegularFile(sibling)
                        && known.add(sibling)) {
                    due.put(sibling, Original.absent(sibling, folder.nextWatchedNote()));
                }
            }
        }
    }

    /** For a path that is gone, that of the nearest folder that is there. */
    private static FileTime lastChange(Path path) throws IOException {
        Path at = path;
        for (Path up = at.getParent();
                up != null && FileState.of(at).isAbsent();
                up = up.getParent()) {
            at = up;
        }
        FileState state = FileState.of(at);
        return state.kind() == FileState.Kind.FOLDER
                ? Files.getLastModifiedTime(at)
                : state.changed();
    }
}
