package dev.mutastic.core.engine.files;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What shows at first sight that native code or a command of the tests changed a file. */
final class UnseenHabits {
    /** What the tests have asked about or named. */
    final Set<Path> asked = new HashSet<>();

    /** What they change with no mutant in. */
    final Set<Path> usual = new HashSet<>();

    /** Changed during the first run, by whomever. */
    final Set<Path> inFirstRun = new HashSet<>();

    private final FileJournal journal;

    UnseenHabits(FileJournal journal) {
        this.journal = journal;
    }

    /** Whether a file that Java code made is likely to hold what a trial wrote unseen. */
    boolean changesUsually(Path path, boolean nativeCode) {
        return usual.contains(path)
                || (nativeCode
                        && asked.contains(path)
                        && path.startsWith(journal.places.project())
                        && Contents.isBinary(path)
                        && !path.toFile().canExecute());
    }

    /** Whether the tests asked for it, and no person would have written it. */
    boolean isEvident(Path path, WatchedFiles files, Set<Path> changed) {
        if (journal.places.isSource(path)) {
            return false;
        }
        boolean made = files.wasAbsent(path);
        // Outside the project, other programs clear their own files away.
        boolean goneElsewhere =
                !path.startsWith(journal.places.project()) && FileState.of(path).isAbsent();
        if (goneElsewhere || (made && files.isOlderThanWatch(path))) {
            return false;
        }
        boolean binary = Contents.isBinary(files.copyOf(path).orElse(path));
        boolean inBuild = path.startsWith(journal.places.build());
        if ((made || binary) && (inBuild || asked.contains(path))) {
            return true;
        }
        Path folder = path.resolveSibling("");
        boolean inAskedFolder = asked.contains(folder) && !journal.places.isWide(folder);
        return (inAskedFolder && binary)
                || (inAskedFolder && changed.contains(folder) && files.wasAbsent(folder))
                || ((made || binary)
                        && asked.stream()
                                .anyMatch(
                                        file ->
                                                WatchedFolders.isNamedAfter(path, file)
                                                        && Contents.isBinary(file)));
    }

    /** The file that tests change with no mutant in, and whose lock covers this one. */
    Optional<Path> usualFileOf(Path path, WatchedFiles files) {
        if (files.wasAbsent(path) && files.isOlderThanWatch(path)) {
            return Optional.empty();
        }
        if (usual.contains(path)
                || (journal.habits.changed.contains(path)
                        && (path.startsWith(journal.places.build()) || Contents.isBinary(path)))) {
            return Optional.of(path);
        }
        if (!files.wasAbsent(path) || journal.places.isSource(path)) {
            return Optional.empty();
        }
        boolean binary = Contents.isBinary(path);
        return Stream.concat(usual.stream(), journal.habits.changed.stream())
                .filter(
                        file ->
                                (WatchedFolders.isNamedAfter(path, file) && Contents.isBinary(file))
                                        || (usual.contains(file) && path.startsWith(file))
                                        || (binary
                                                && usual.contains(file)
                                                && asked.contains(path.getParent())
                                                && file.resolveSibling("")
                                                        .equals(path.getParent())))
                .findAny();
    }

    void makeUsual(Path path) {
        usual.add(path);
        journal.habits.changed.add(path);
    }
}
