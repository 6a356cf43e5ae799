package dev.mutastic.core.engine.files;

import dev.mutastic.core.engine.files.FileAccess.Purpose;
import dev.mutastic.core.project.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Tells the tests' changes to files that they otherwise leave alone from the user's. The tests make
 * theirs again when their task is repeated.
 */
final class DoubtfulWrites {
    private final FileJournal journal;
    private final UnseenHabits habits;
    private final Set<UnseenTask> running;
    private final BiConsumer<Path, WatchedFiles> needsCopy;

    /** What the tests have written twice. */
    private final Map<Path, Set<Contents>> byTests = new HashMap<>();

    private final Map<Path, Original> lastVersions = new HashMap<>();

    /** The threads whose next task starts from these files as they should be. */
    private final Map<Path, Thread> lastClaimedBy = new HashMap<>();

    /** Logs and the like, which somebody else adds to. */
    private final Set<Path> growing = new HashSet<>();

    private final Set<Path> keptForUser = new HashSet<>();
    private final Map<Path, Doubt> doubts = new HashMap<>();
    private boolean mutantsBegan;

    /**
     * A change that may be the user's. It stays until the tasks that may have made it are repeated.
     *
     * @param version what the path held, if it has been put back for the repeat
     * @param suspects their threads, each of which repeats its task next
     */
    private record Doubt(
            Contents contents,
            boolean deleted,
            Optional<Original> version,
            Map<Thread, Purpose> suspects) {}

    DoubtfulWrites(
            FileJournal journal,
            UnseenHabits habits,
            Set<UnseenTask> running,
            BiConsumer<Path, WatchedFiles> needsCopy) {
        this.journal = journal;
        this.habits = habits;
        this.running = running;
        this.needsCopy = needsCopy;
    }

    void begin(UnseenTask task) {
        mutantsBegan |= task.access.purpose() == Purpose.MUTATED;
        lastClaimedBy.keySet().stream()
                .filter(path -> lastClaimedBy.get(path) == task.thread)
                .forEach(task.wasClaimed::add);
        lastClaimedBy.keySet().removeAll(task.wasClaimed);
    }

    boolean has(Path path) {
        return doubts.containsKey(path);
    }

    boolean isGrowingLog(Path path, WatchedFiles files) {
        return growing.contains(path) && onlyGrew(path, files);
    }

    /** No task will be repeated any more. */
    void close(WatchedFiles files) throws IOException {
        for (Map.Entry<Path, Doubt> doubt : doubts.entrySet()) {
            if (!doubt.getValue().deleted()) {
                leaveToUser(doubt.getKey(), files);
            }
        }
        doubts.clear();
    }

    /** Gives those that the tests changed. */
    Set<Path> judge(List<Path> paths, Set<Path> changed, UnseenTask task, WatchedFiles files)
            throws IOException {
        Set<Path> others = OpenInProcesses.ofOthers();
        Set<Path> ours = new HashSet<>();
        List<Path> repeated = new ArrayList<>();
        List<Path> open = new ArrayList<>();
        for (Path path : paths) {

            if (others.contains(path) && Files.isRegularFile(path)) {
                growing.add(path);
                leaveToUser(path, files);
                doubts.remove(path);
            } else if (task.open.contains(path)
                    || habits.isEvident(path, files, changed)
                    || isKnown(path, task)) {
                ours.add(path);
            } else {
                (isRepeated(path, task) ? repeated : open).add(path);
            }
        }
        // Whoever else writes to them, as an editor that saves by itself does, goes on in a pause.
        List<Path> same = repeated.stream().filter(path -> isSameWrite(path, files)).toList();
        if (repeated.stream().anyMatch(Files::isRegularFile)) {
            repeated.forEach(files::seen);
            pause(
                    same.size() == repeated.size()
                            ? Tuning.SHORT_PAUSE_NANOS
                            : Tuning.LONG_PAUSE_NANOS);
            repeated.stream().filter(files::hasChanged).forEach(open::add);
            repeated.removeAll(open);
        }
        for (Path path : repeated) {
            Doubt doubt = doubts.get(path);
            if (same.contains(path)) {
                Set<Contents> known = byTests.computeIfAbsent(path, first -> new HashSet<>());
                known.add(Contents.of(path));
                known.add(doubt == null ? Contents.of(path) : doubt.contents());
            }
        }
        ours.addAll(repeated);
        // A folder that is made once goes with what was made in it.
        Stream.concat(open.stream(), doubts.keySet().stream())
                .filter(folder -> files.wasAbsent(folder) && Files.isDirectory(folder))
                .filter(folder -> ours.stream().anyMatch(path -> path.startsWith(folder)))
                .toList()
                .forEach(ours::add);
        for (Path folder : List.copyOf(ours)) {
            if (files.wasAbsent(folder)
                    && open.stream()
                            .anyMatch(path -> path.startsWith(folder) && !ours.contains(path))) {
                ours.remove(folder);
                open.add(folder);
            }
        }
        open.removeAll(ours);
        for (Path path : ours) {
            claim(path, task, files);
        }
        doubt(open, task, files);
        return ours;
    }

    private void claim(Path path, UnseenTask task, WatchedFiles files) {
        Doubt doubt = doubts.remove(path);
        boolean doubted = doubt != null;
        if (doubt != null) {
            doubt.version().ifPresent(WorkerFiles::forget);
        }
        boolean unmutated = task.access.purpose() != Purpose.MUTATED;
        if ((unmutated || habits.inFirstRun.contains(path)) && !journal.places.isSource(path)) {
            habits.makeUsual(path);
            files.expect(path);
        } else if (doubted && !journal.places.isSource(path)) {
            lastClaimedBy.put(path, task.thread);
        }
        if (doubted || running.size() > 1) {
            running.forEach(each -> each.repeatFor.add(path.toString()));
        }
    }

    private void doubt(List<Path> paths, UnseenTask task, WatchedFiles files) throws IOException {
        List<Path> back = new ArrayList<>();
        for (Path path : paths) {
            Doubt earlier = doubts.get(path);
            if (earlier == null && files.isAsCopied(path)) {
                continue;
            }
            Map<Thread, Purpose> suspects = earlier == null ? new HashMap<>() : earlier.suspects();
            if (earlier == null && task.access.purpose() != Purpose.FIRST_RUN) {
                running.forEach(each -> suspects.put(each.thread, each.access.purpose()));
                running.forEach(each -> each.repeatFor.add(path.toString()));
                running.forEach(each -> each.suspectedOf.add(path));
            }
            boolean gone = FileState.of(path).isAbsent() && !files.wasAbsent(path);
            Optional<Original> version = Optional.empty();
            if (!gone
                    && earlier == null
                    && paths.stream()
                            .anyMatch(
                                    store ->
                                            WatchedFolders.isNamedAfter(path, store)
                                                    && files.copyOf(store)
                                                            .filter(Contents::isBinary)
                                                            .isPresent()
                                                    && !journal.places.isSource(path))) {
                version = Optional.of(journal.keepSecondVersion(path));
            }
            doubts.put(path, new Doubt(Contents.of(path), gone, version, suspects));
            files.seen(path);
            if (gone || version.isPresent()) {
                needsCopy.accept(path, files);
                back.add(path);
            }
        }
        // Only a file or a row that is there can be deleted again.
        files.putBack(back);
    }

    /** A change that none of its suspects has made again is the user's. */
    void end(UnseenTask task, WatchedFiles files) throws IOException {
        for (Path path : new TreeSet<>(doubts.keySet()).descendingSet()) {
            Doubt doubt = doubts.get(path);
            if (doubt != null && isRepeatOf(doubt, path, task)) {
                doubt.suspects().remove(task.thread);
                if (doubt.suspects().isEmpty()) {
                    doubts.remove(path);
                    if (doubt.deleted() && task.access.alone() && !files.hasChanged(path)) {
                        files.keepCopy(path);
                        path.toFile().delete();
                    }
                    if (doubt.version().isPresent()
                            && task.access.alone()
                            && !files.hasChanged(path)) {
                        Original theirs = doubt.version().get();
                        FileJournal.putBack(
                                List.of(theirs.saveAgain(path, journal.folder().nextNote())));
                        theirs.forget();
                    }
                    leaveToUser(path, files);
                }
            }
        }
    }

    private void leaveToUser(Path path, WatchedFiles files) throws IOException {
        if (onlyGrew(path, files)) {
            growing.add(path);
        } else if (!FileState.of(path).isAbsent()
                && !files.isAsCopied(path)
                && !path.startsWith(journal.places.build())
                && keptForUser.add(path)) {
            files.keepCopy(path);
        }
        files.accept(path);
    }

    /** Whether it is what a mutant has been seen to write, or that mutant now runs once more. */
    private boolean isKnown(Path path, UnseenTask task) {
        return byTests.getOrDefault(path, Set.of()).contains(Contents.of(path))
                || (task.access.alone() && task.wasClaimed.contains(path));
    }

    private boolean isRepeated(Path path, UnseenTask task) {
        Doubt doubt = doubts.get(path);
        if (doubt == null) {
            return habits.inFirstRun.contains(path) && !mutantsBegan;
        }
        return isRepeatOf(doubt, path, task)
                && (!journal.places.isSource(path) || doubt.contents().equals(Contents.of(path)));
    }

    private static boolean isRepeatOf(Doubt doubt, Path path, UnseenTask task) {
        return doubt.suspects().get(task.thread) == task.access.purpose()
                && !task.suspectedOf.contains(path);
    }

    /** Whether the second write did as the first, so that nothing of the user's can be in it. */
    private boolean isSameWrite(Path path, WatchedFiles files) {
        Doubt doubt = doubts.get(path);
        Contents now = Contents.of(path);
        Contents first =
                doubt == null ? files.copyOf(path).map(Contents::of).orElse(now) : doubt.contents();
        return now.size() < 0
                || now.equals(first)
                || path.startsWith(journal.places.build())
                || Contents.isBinary(path)
                || Contents.endsTwiceWith(path, now.size() - first.size());
    }

    /**
     * Comes before a file that the tests write is put back. Text that they are not known to write
     * may be the user's, so it is kept until the file is written again.
     */
    void keepUnknownText(Path path) throws IOException {
        if (path.startsWith(journal.places.build())
                || !Files.isRegularFile(path)
                || Contents.isBinary(path)) {
            return;
        }
        forgetLastVersion(path);
        if (!byTests.getOrDefault(path, Set.of()).contains(Contents.of(path))) {
            lastVersions.put(path, journal.keepSecondVersion(path));
        }
    }

    void forgetLastVersion(Path path) {
        Optional.ofNullable(lastVersions.remove(path)).ifPresent(WorkerFiles::forget);
    }

    private static boolean onlyGrew(Path path, WatchedFiles files) {
        return files.copyOf(path).filter(copy -> Contents.onlyGrew(copy, path)).isPresent();
    }

    private static void pause(long nanos) {
        try {
            TimeUnit.NANOSECONDS.sleep(nanos);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
