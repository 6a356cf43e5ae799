package dev.mutastic.core.engine.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.mutastic.core.project.Tuning;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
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
    private static final String STAMP =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix")
                    ? "unix:isDirectory,isOther,size,lastModifiedTime,ctime,ino,mode"
                    : "isDirectory,isOther,size,lastModifiedTime";

    private final FileJournal journal;
    private final SpecialFolders places;
    private final Map<Path, Stamp> stamps = new HashMap<>();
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

    /** Empty for a path that is not there, or that is a socket or the like. */
    private record Stamp(Map<String, Object> attributes) {
        static final Stamp ABSENT = new Stamp(Map.of());

        static Stamp of(Path path) {
            try {
                Map<String, Object> all = Files.readAttributes(path, STAMP, NOFOLLOW_LINKS);
                Stamp stamp = new Stamp(all);
                if (stamp.isFolder()) {
                    // Its time moves with every file in it.
                    return new Stamp(Map.of("isDirectory", true, "mode", stamp.mode()));
                }
                return Boolean.TRUE.equals(all.get("isOther")) ? ABSENT : stamp;
            } catch (IOException missing) {
                return ABSENT;
            }
        }

        boolean isFolder() {
            return Boolean.TRUE.equals(attributes.get("isDirectory"));
        }

        Object mode() {
            return attributes.getOrDefault("mode", 0);
        }

        long size() {
            return (Long) attributes.getOrDefault("size", 0L);
        }
    }

    WatchedFiles(FileJournal journal, Collection<Path> askedAbout) {
        this.journal = journal;
        this.places = journal.places;
        askedAbout.forEach(this::add);
        // The module's own files come first, in case the project is past the limits.
        addTree(places.build().resolveSibling(""));
        addTree(places.project());
    }

    /** Comes before the tests hand the path to native code or a command. */
    void add(Path path) {
        Path parent = path.getParent();
        if (parent == null || isLeftOut(path) || !Files.isDirectory(parent) || !likely.add(path)) {
            return;
        }
        if (listed.contains(parent) && !isOtherBuildFolder(path)) {
            if (uncopied.contains(path) && Stamp.of(path).equals(stamps.get(path))) {
                copy(path, 2);
            }
            return;
        }
        List<Path> found = new ArrayList<>(List.of(path));
        if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
            found.addAll(namedAfter(path));
        } else if (!places.isWide(path)) {
            List<Path> inside = tree(path, Tuning.MOST_FILES_IN_ASKED_FOLDER);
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
                .filter(path -> !stamps.containsKey(path) && !isLeftOut(path))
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
            Stamp stamp = stamps.getOrDefault(path, Stamp.ABSENT);
            if (listed.contains(path)) {
                folders.add(path);
            } else if (!stamp.equals(Stamp.ABSENT) && !stamp.isFolder()) {
                if (listed.contains(path.getParent())) {
                    folders.add(path.resolveSibling(""));
                } else {
                    paths.addAll(namedAfter(path));
                }
            }
        }
        for (Path folder : folders) {
            for (Path inside : children(folder)) {
                if (!stamps.containsKey(inside)) {
                    paths.addAll(tree(inside, SpecialFolders.MOST_FILES));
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
        return !Stamp.of(path).equals(stamps.getOrDefault(path, Stamp.ABSENT));
    }

    /** Whether only its times differ from the copy's. */
    boolean isAsCopied(Path path) {
        Original copy = copies.get(path);
        return copy == null
                ? wasAbsent(path) && FileState.of(path).isAbsent()
                : !copy.differs() && Stamp.of(path).mode().equals(Stamp.of(copy.copy()).mode());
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
        Stamp stamp = Stamp.of(path);
        if (stamp.equals(Stamp.ABSENT) && wasAbsent(path)) {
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
            bytes -= Stamp.of(old.copy()).size();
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

    /** Whether its name is the other's with more to it, as that of a database's journal is. */
    static boolean isNamedAfter(Path path, Path other) {
        return path.toString().startsWith(other.toString())
                && path.resolveSibling("").equals(other.resolveSibling(""));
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

    private List<Path> namedAfter(Path file) {
        return Contents.isBinary(file)
                ? children(file.resolveSibling("")).stream()
                        .filter(sibling -> isNamedAfter(sibling, file))
                        .toList()
                : List.of();
    }

    private void addTree(Path root) {
        List<Path> found = tree(root, Tuning.MOST_WATCHED_FILES);
        if (found.size() <= Tuning.MOST_WATCHED_FILES) {
            list(found);
        }
        Map<Path, Long> sizes = new HashMap<>();
        found.stream()
                .filter(path -> !stamps.containsKey(path))
                .forEach(path -> sizes.put(path, Stamp.of(path).size()));
        sizes.entrySet().stream()
                .sorted(Comparator.comparing(Map.Entry::getValue))
                .forEach(file -> copy(file.getKey(), 1));
    }

    private void list(List<Path> found) {
        found.stream().filter(path -> Files.isDirectory(path, NOFOLLOW_LINKS)).forEach(listed::add);
    }

    /** {@code limits} is 2 for a file that the tests use, which others must not crowd out. */
    private void copy(Path path, int limits) {
        Stamp stamp = Stamp.of(path);
        if ((stamp.equals(Stamp.ABSENT) && !journal.isHeld(path))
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

    /** It stops soon after {@code most}. */
    private List<Path> tree(Path root, int most) {
        List<Path> found = new ArrayList<>();
        Deque<Path> next = new ArrayDeque<>(List.of(root));
        while (!next.isEmpty() && found.size() <= most) {
            Path path = next.remove();
            found.add(path);
            if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
                next.addAll(children(path));
            }
        }
        return found;
    }

    private List<Path> children(Path folder) {
        List<Path> children = new ArrayList<>();
        String[] names = folder.toFile().list();
        for (String name : names == null ? new String[0] : names) {
            try {
                Path child = folder.resolve(name);
                if (stamps.containsKey(child) || !(isLeftOut(child) || isOtherBuildFolder(child))) {
                    children.add(child);
                }
            } catch (InvalidPathException inOurEncoding) {
                // Such a file can be neither copied nor put back.
            }
        }
        return children;
    }

    private boolean isLeftOut(Path path) {
        return path.toString().endsWith(".class")
                || path.toString().contains(File.separator + ".git" + File.separator)
                || path.endsWith(".git")
                || SpecialFolders.isDevice(path)
                || path.startsWith(places.project().resolve(".mutastic").resolve("state"))
                || places.isWrittenMeanwhile(path)
                || places.isInstalled(path)
                || places.isOffLimits(path);
    }

    /** Other modules may be built at the same time. */
    private boolean isOtherBuildFolder(Path path) {
        return path.endsWith(places.build().getFileName())
                && !path.equals(places.build())
                && Files.isDirectory(path.resolveSibling("src"));
    }
}
