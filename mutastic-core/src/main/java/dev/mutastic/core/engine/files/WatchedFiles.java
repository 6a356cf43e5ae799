package dev.mutastic.core.engine.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.mutastic.core.project.Tuning;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * One copy, for a whole run, of the files that native code and commands may change: the project's,
 * and those outside it that the tests ask about. It tells which have changed since.
 */
final class WatchedFiles {
    private final FileJournal journal;
    private final SpecialFolders places;
    private final WatchedFolders walk;
    private final Map<Path, FileStamp> stamps = new HashMap<>();
    private final Map<Path, Original> copies = new HashMap<>();

    /** Those that are not in {@link #copies} although they are there. */
    private final Set<Path> uncopied = new HashSet<>();

    /** The folders in which a new file counts. */
    private final Set<Path> listed = new HashSet<>();

    /** What the tests are known to have to do with. These are looked at after every task. */
    private final Set<Path> likely = new HashSet<>();

    /** A file system's clock may be this coarse. */
    private final long startMillis = System.currentTimeMillis() - 2_000;

    private long bytes;
    private long fullLookNanos;
    private long fullLookEnded;

    WatchedFiles(FileJournal journal, Collection<Path> askedAbout) {
        this.journal = journal;
        this.places = journal.places;
        this.walk = new WatchedFolders(places, stamps::containsKey);
        askedAbout.forEach(this::add);
        // The module's own files come first, in case the project is past the limits.
        addTree(places.build().resolveSibling(""));
        addTree(places.project());
    }

    /** Comes before the tests hand the path to native code or a command. */
    void add(Path path) {
        Path parent = path.getParent();
        if (parent == null
                || walk.isLeftOut(path)
                || !Files.isDirectory(parent)
                || !likely.add(path)) {
            return;
        }
        if (listed.contains(parent) && !walk.isOtherBuildFolder(path)) {
            if (uncopied.contains(path) && FileStamp.of(path).equals(stamps.get(path))) {
                copy(path, 2);
            }
            return;
        }
        List<Path> found = new ArrayList<>(List.of(path));
        if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
            found.addAll(walk.namedAfter(path));
        } else if (!places.isWide(path)) {
            List<Path> inside = walk.tree(path, Tuning.MOST_FILES_IN_ASKED_FOLDER);
            if (inside.size() <= Tuning.MOST_FILES_IN_ASKED_FOLDER) {
                found = inside;
                list(inside);
            }
        }
        found.stream().filter(each -> !stamps.containsKey(each)).forEach(each -> copy(each, 1));
    }

    /** What Java code has deleted or moved for now must not count as new when it comes back. */
    void addHeld() {
        journal.heldOriginals().stream()
                .filter(path -> !stamps.containsKey(path) && !walk.isLeftOut(path))
                .forEach(path -> copy(path, 2));
    }

    /** Whether a file that is new here was written earlier, and so only moved or put back. */
    boolean isOlderThanWatch(Path path) {
        return Files.isRegularFile(path, NOFOLLOW_LINKS)
                && path.toFile().lastModified() < startMillis;
    }

    /** Has the path looked at after every task, and put back by {@link Recovery}. */
    void expect(Path path) {
        likely.add(path);
        Original copy = copies.get(path);
        try {
            if (copy != null) {
                copy.markExpected();
            }
        } catch (IOException e) {
            // Recovery then keeps it for the user.
        }
    }

    /**
     * The paths that are not as last seen, outer ones first.
     *
     * @param patienceNanos a look at all files that takes longer is made only now and then
     */
    SortedSet<Path> changes(long patienceNanos) {
        long start = System.nanoTime();
        boolean all =
                fullLookNanos <= patienceNanos
                        || start - fullLookEnded > fullLookNanos * Tuning.FULL_LOOK_SHARE;
        Set<Path> paths = new HashSet<>(all ? stamps.keySet() : likely);
        Set<Path> folders = new HashSet<>(all ? listed : Set.of());
        for (Path path : likely) {
            FileStamp stamp = stamps.getOrDefault(path, FileStamp.ABSENT);
            if (listed.contains(path)) {
                folders.add(path);
            } else if (!stamp.equals(FileStamp.ABSENT) && !stamp.isFolder()) {
                if (listed.contains(path.getParent())) {
                    folders.add(path.resolveSibling(""));
                } else {
                    paths.addAll(walk.namedAfter(path));
                }
            }
        }
        for (Path folder : folders) {
            for (Path inside : walk.children(folder)) {
                if (!stamps.containsKey(inside)) {
                    paths.addAll(walk.tree(inside, SpecialFolders.MOST_FILES));
                } else if (likely.contains(folder) || isNamedAfterLikely(inside)) {
                    paths.add(inside);
                }
            }
        }
        SortedSet<Path> changed = new TreeSet<>();
        paths.stream().filter(this::hasChanged).forEach(changed::add);
        if (all) {
            fullLookEnded = System.nanoTime();
            fullLookNanos = stamps.size() <= Tuning.FEW_FILES ? 0 : fullLookEnded - start;
        }
        return changed;
    }

    boolean hasChanged(Path path) {
        return !FileStamp.of(path).equals(stamps.getOrDefault(path, FileStamp.ABSENT));
    }

    /** Whether only its times differ from the copy's. */
    boolean isAsCopied(Path path) {
        Original copy = copies.get(path);
        return copy == null
                ? wasAbsent(path) && FileState.of(path).isAbsent()
                : !copy.differs()
                        && FileStamp.of(path).mode().equals(FileStamp.of(copy.copy()).mode());
    }

    boolean wasAbsent(Path path) {
        return !copies.containsKey(path) && !uncopied.contains(path);
    }

    boolean hasNoCopy(Path path) {
        return uncopied.contains(path);
    }

    Optional<Path> copyOf(Path path) {
        return Optional.ofNullable(copies.get(path)).filter(Original::wasFile).map(Original::copy);
    }

    /** The next change is counted from now. The copy stays as it is. */
    void seen(Path path) {
        FileStamp stamp = FileStamp.of(path);
        if (stamp.equals(FileStamp.ABSENT) && wasAbsent(path)) {
            stamps.remove(path);
            listed.remove(path);
        } else {
            stamps.put(path, stamp);
        }
        if (stamp.isFolder() && (listed.contains(path.getParent()) || wasAbsent(path))) {
            listed.add(path);
        }
    }

    /** What the path holds now is what it should hold. */
    void accept(Path path) {
        Original old = copies.remove(path);
        uncopied.remove(path);
        if (old != null) {
            bytes -= FileStamp.of(old.copy()).size();
            WorkerFiles.forget(old);
        }
        seen(path);
        copy(path, 2);
        if (old != null && old.isExpected()) {
            expect(path);
        }
    }

    /** Leaves the copy for the user to look at. */
    void keepCopy(Path path) throws IOException {
        Original copy = copies.get(path);
        if (copy != null && copy.wasFile()) {
            copy.saveAgain(path, journal.folder().nextNote()).markSecondVersion();
        }
    }

    void putBack(Collection<Path> paths) throws IOException {
        List<Original> due = new ArrayList<>();
        for (Path path : paths) {
            Original copy = copies.get(path);
            if (copy != null) {
                due.add(copy.saveAgain(path, journal.folder().nextNote()));
            } else if (wasAbsent(path)) {
                due.add(Original.absent(path, journal.folder().nextNote()));
            }
        }
        journal.heardFromTests();
        FileJournal.putBack(due);
        paths.forEach(this::seen);
    }

    void close() {
        copies.values().forEach(WorkerFiles::forget);
    }

    private boolean isNamedAfterLikely(Path path) {
        String name = path.toString();
        for (int end = name.length() - 1; end > name.lastIndexOf(File.separatorChar); end--) {
            if (!Character.isLetterOrDigit(name.charAt(end))
                    && likely.contains(Path.of(name.substring(0, end)))) {
                return true;
            }
        }
        return false;
    }

    private void addTree(Path root) {
        List<Path> found = walk.tree(root, Tuning.MOST_WATCHED_FILES);
        if (found.size() <= Tuning.MOST_WATCHED_FILES) {
            list(found);
        }
        Map<Path, Long> sizes = new HashMap<>();
        found.stream()
                .filter(path -> !stamps.containsKey(path))
                .forEach(path -> sizes.put(path, FileStamp.of(path).size()));
        sizes.entrySet().stream()
                .sorted(Comparator.comparing(Map.Entry::getValue))
                .forEach(file -> copy(file.getKey(), 1));
    }

    private void list(List<Path> found) {
        found.stream().filter(path -> Files.isDirectory(path, NOFOLLOW_LINKS)).forEach(listed::add);
    }

    /** {@code limits} is 2 for a file that the tests use, which others must not crowd out. */
    private void copy(Path path, int limits) {
        FileStamp stamp = FileStamp.of(path);
        if ((stamp.equals(FileStamp.ABSENT) && !journal.isHeld(path))
                || journal.isNew(path)
                || journal.isTemporary(path)) {
            return;
        }
        uncopied.add(path);
        try {
            if (copies.size() < limits * SpecialFolders.MOST_FILES
                    && bytes + stamp.size() <= limits * SpecialFolders.MOST_BYTES) {
                copies.put(path, journal.saveWatched(path));
                bytes += stamp.size();
                uncopied.remove(path);
            }
        } catch (IOException unreadable) {
            // The run stops if the tests change it.
        }
        stamps.put(path, stamp);
    }
}
