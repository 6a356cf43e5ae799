package dev.mutastic.core.engine.files;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The originals of the files that a run's workers are changing. A path has one original however
 * many workers hold it, and gets it back when the last lets go. What cannot be put back stays on
 * disk for {@link Recovery}. Callers hold this object's monitor.
 */
public final class FileJournal implements AutoCloseable {
    /** While the run lives, whatever happens to a file in use is the tests' doing. */
    private static final FileTime NOT_ENDED = FileTime.from(Instant.MAX);

    final SpecialFolders places;
    final Habits habits = new Habits();
    final Exclusion exclusion = new Exclusion();
    final UnseenWrites unseen = new UnseenWrites(this);

    /** The made-up names of all workers. */
    final Set<Path> temporary = new HashSet<>();

    private final Map<Path, Entry> entries = new HashMap<>();
    private @Nullable JournalFolder folder;

    private record Entry(Original original, Set<WorkerFiles> holders, Set<WorkerFiles> writers) {}

    public FileJournal(SpecialFolders places) {
        this.places = places;
    }

    /** For a new worker. */
    public WorkerFiles open() {
        return new WorkerFiles(this);
    }

    /** Removes what trials made. Every worker must have ended. */
    public synchronized void clear() {
        putBack(entries.values().stream().map(Entry::original).toList());
        entries.clear();
    }

    @Override
    public synchronized void close() {
        clear();
        unseen.close();
        unlock();
    }

    /** Leaves the originals to {@link Recovery}, as the end of this process would. */
    void unlock() {
        try {
            if (folder != null) {
                folder.close();
            }
        } catch (IOException e) {
            // The next run finds the folder, and says what is wrong with it.
        }
        folder = null;
    }

    /** The worker is about to change these paths. */
    void hold(Collection<Path> paths, WorkerFiles worker) throws IOException {
        JournalFolder into = folder();
        Map<Path, Original> elsewhere = heldByOtherRuns(into);
        // Saving a file that has several names changes its state, so all are looked at first.
        Set<Path> all = withOtherNames(paths);
        for (Path path : all) {
            Entry entry = entries.get(path);
            if (entry != null && entry.original().wasWrittenByOthers(NOT_ENDED)) {
                putBack(List.of(take(path)));
            }
        }
        for (Path path : all) {
            Entry entry = entries.get(path);
            if (entry == null) {
                Optional<Original> known =
                        Optional.ofNullable(elsewhere.get(path)).or(() -> underOtherName(path));
                Original original =
                        known.isPresent()
                                ? known.get().saveAgain(path, into.nextNote())
                                : Original.save(path, into.nextNote());
                entry = new Entry(original, new HashSet<>(), new HashSet<>());
                entries.put(path, entry);
            }
            entry.original().markInUse();
            entry.holders().add(worker);
            entry.writers().add(worker);
        }
        into.heardFromTests();
    }

    /** The worker has stopped writing to this path. */
    void settle(Path path, WorkerFiles worker) throws IOException {
        Entry entry = entries.get(path);
        if (entry != null && entry.writers().remove(worker) && entry.writers().isEmpty()) {
            entry.original().markLeft();
        }
    }

    void heardFromTests() throws IOException {
        if (folder != null) {
            folder.heardFromTests();
        }
    }

    /** The paths that were there before Java code began to change them. */
    List<Path> heldOriginals() {
        return entries.keySet().stream().filter(path -> !isNew(path)).toList();
    }

    boolean isHeld(Path path) {
        return entries.containsKey(path);
    }

    boolean isTemporary(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .anyMatch(temporary::contains);
    }

    /** If Java code is changing the path, the copy is of what it held before. */
    Original saveWatched(Path path) throws IOException {
        Entry entry = entries.get(path);
        Path note = folder().nextWatchedNote();
        return entry == null || entry.original().wasAbsent()
                ? Original.watch(path, note)
                : entry.original().watchAgain(note);
    }

    /** Whether a trial of this run made the path. */
    boolean isNew(Path path) {
        Entry entry = entries.get(path);
        return entry != null && entry.original().wasAbsent();
    }

    Map<Path, Original> heldBy(WorkerFiles worker) {
        Map<Path, Original> held = new HashMap<>();
        entries.forEach(
                (path, entry) -> {
                    if (entry.holders().contains(worker)) {
                        held.put(path, entry.original());
                    }
                });
        return held;
    }

    /** Answers whether no other worker holds the path. If nobody takes it, it waits for the end. */
    boolean letGo(Path path, WorkerFiles worker) {
        Entry entry = entries.get(path);
        return entry != null && entry.holders().remove(worker) && entry.holders().isEmpty();
    }

    /** The caller now answers for the path's original. */
    Original take(Path path) {
        return Objects.requireNonNull(entries.remove(path)).original();
    }

    /** Keeps what the path holds now for the user to look at, since it may be theirs. */
    Original keepSecondVersion(Path path) throws IOException {
        Original version = Original.save(path, folder().nextNote());
        version.markSecondVersion();
        return version;
    }

    static void putBack(Collection<Original> originals) {
        for (Original failed : PutBack.of(originals, NOT_ENDED).failed()) {
            try {
                failed.markSecondVersion();
            } catch (IOException e) {
                // Recovery then decides for itself.
            }
        }
    }

    /** A write through one hard link shows through the others. */
    private Set<Path> withOtherNames(Collection<Path> paths) {
        Set<String> linked =
                paths.stream()
                        .map(FileState::of)
                        .filter(file -> file.names() > 1)
                        .map(FileState::identity)
                        .collect(Collectors.toSet());
        Set<Path> all = new HashSet<>(paths);
        if (!linked.isEmpty()) {
            entries.keySet().stream()
                    .filter(path -> linked.contains(FileState.of(path).identity()))
                    .forEach(all::add);
        }
        return all;
    }

    private Optional<Original> underOtherName(Path path) {
        FileState file = FileState.of(path);
        return file.names() > 1
                ? entries.values().stream()
                        .map(Entry::original)
                        .filter(original -> original.isOf(file))
                        .findAny()
                : Optional.empty();
    }

    JournalFolder folder() throws IOException {
        if (folder == null) {
            folder = JournalFolder.create(places.project());
        }
        return folder;
    }

    /** Another module's run, or another build's, may have changed a file that we now meet. */
    private Map<Path, Original> heldByOtherRuns(JournalFolder own) {
        Map<Path, Original> originals = new HashMap<>();
        List<Path> others = new ArrayList<>(JournalFolder.allIn(places.project()));
        others.remove(own.path());
        for (Path other : others) {
            try {
                for (Original original : JournalFolder.originalsIn(other)) {
                    if (!original.isSecondVersion() && !original.wasWrittenByOthers(NOT_ENDED)) {
                        originals.putIfAbsent(original.path(), original);
                    }
                }
            } catch (IOException justPutBack) {
                // Then the files are whole again.
            }
        }
        return originals;
    }
}
