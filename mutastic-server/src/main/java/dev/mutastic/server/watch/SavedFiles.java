package dev.mutastic.server.watch;

import dev.mutastic.server.saved.FileContents;
import dev.mutastic.server.saved.InputFolders;
import dev.mutastic.session.stored.BuildDescription;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Waits for files to be saved. The file system's events only say when to look: what has changed is
 * told by content, so it does not matter how an editor saves or how many events are lost.
 */
final class SavedFiles implements AutoCloseable {
    /** An editor's rename, or a switch of branch, is over when no event has come for this long. */
    private static final long QUIET_MILLIS = 25;

    private static final int MOST_QUIET_WAITS = 40;

    /** For file systems that send no events, such as a container's mounted folders. */
    private static final long LEAST_POLL_MILLIS = 400;

    /** Polling takes at most one part in this many of a core. */
    private static final int POLL_SHARE = 50;

    private final WatchService events;
    private final Map<Path, WatchKey> watched = new HashMap<>();
    private InputFolders folders;
    private Set<Path> others = Set.of();
    private FileContents latest = FileContents.NONE;
    private FileContents judged = FileContents.NONE;
    private long pollMillis = LEAST_POLL_MILLIS;

    SavedFiles(BuildDescription build) throws IOException {
        events = FileSystems.getDefault().newWatchService();
        folders = new InputFolders(build);
    }

    /**
     * Watches these from now on. A file that was not watched before counts as unchanged.
     *
     * @param files those besides the build's sources
     */
    void follow(BuildDescription build, Set<Path> files) {
        InputFolders before = folders;
        Set<Path> otherBefore = others;
        folders = new InputFolders(build);
        others = files;
        look();
        Set<Path> edited = latest.changedSince(judged);
        edited.removeIf(file -> !before.holds(file, otherBefore) || !folders.holds(file, others));
        judged = latest.with(edited, judged);
    }

    /** Whether the file is there, and was last written before this time. */
    static boolean isOlder(Path file, Instant time) {
        return FileContents.Stamp.of(file)
                .filter(stamp -> stamp.modified().toInstant().isBefore(time))
                .isPresent();
    }

    /** A file may have been saved again between {@link #take} and the run's own look at it. */
    void judgedAs(FileContents compiled) {
        judged =
                judged.with(
                        compiled.changedSince(judged).stream().filter(folders::holds).toList(),
                        compiled);
    }

    /** Takes what is saved now as what the next run judges, and says what is new in that. */
    Set<Path> take() {
        look();
        Set<Path> changed = latest.changedSince(judged);
        judged = latest;
        return changed;
    }

    /** Waits a short while at most, and gives the files that differ from those last taken. */
    Set<Path> poll() throws InterruptedException {
        WatchKey key = events.poll(pollMillis, TimeUnit.MILLISECONDS);
        for (int waits = 0; key != null; waits++) {
            key.pollEvents();
            key.reset();
            key =
                    waits < MOST_QUIET_WAITS
                            ? events.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)
                            : null;
        }
        return changed();
    }

    /** The same, without waiting. */
    Set<Path> changed() {
        look();
        return latest.changedSince(judged);
    }

    boolean isCode(Path file) {
        return folders.isCode(file);
    }

    @Override
    public void close() throws IOException {
        events.close();
    }

    private void look() {
        long start = System.nanoTime();
        latest = folders.look(latest, others);
        pollMillis =
                Math.max(
                        LEAST_POLL_MILLIS,
                        TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) * POLL_SHARE);
        watched.values().removeIf(key -> !key.isValid());
        Stream.concat(latest.folders().stream(), latest.files().stream().map(Path::getParent))
                .forEach(folder -> watched.computeIfAbsent(folder, this::register));
    }

    private @Nullable WatchKey register(Path folder) {
        try {
            return folder.register(
                    events,
                    StandardWatchEventKinds.ENTRY_CREATE,
                    StandardWatchEventKinds.ENTRY_DELETE,
                    StandardWatchEventKinds.ENTRY_MODIFY);
        } catch (IOException goneOrPastTheLimit) {
            return null;
        }
    }
}
