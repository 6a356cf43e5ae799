package dev.mutastic.core.engine.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/** Where one run keeps its originals. It is locked for as long as that run's process lives. */
final class JournalFolder implements AutoCloseable {
    /** Says where the folder was made. Its time is when the tests were last heard to write. */
    private static final String HOME = "home";

    private static final String WATCHED = "watched";

    /** Workers report every 10 ms while they write, and the file system's clock is coarse. */
    private static final Duration REPORT_DELAY = Duration.ofMillis(50);

    /** Closing any channel of a file gives up this process's lock on it, so these are not tried. */
    private static final Set<Path> LOCKED_HERE = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;
    private long notes;
    private boolean hasWatched;

    private JournalFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    static Path parentIn(Path project) {
        return project.resolve(".mutastic").resolve("state").resolve("originals");
    }

    static JournalFolder create(Path project) throws IOException {
        Path parent = Files.createDirectories(parentIn(project)).toRealPath();
        // Only the user can read a temporary folder, and the copies may hold secrets.
        JournalFolder folder = takeOver(Files.createTempDirectory(parent, "run")).orElseThrow();
        Files.writeString(folder.path.resolve(".gitignore"), "*\n");
        Files.writeString(folder.path.resolve(HOME), folder.place());
        return folder;
    }

    static List<Path> allIn(Path project) {
        try (Stream<Path> folders = Files.list(parentIn(project).toRealPath())) {
            return folders.filter(folder -> Files.exists(folder.resolve(HOME))).toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    /** Empty if the folder's run is still going on. */
    static Optional<JournalFolder> takeOver(Path path) throws IOException {
        if (!LOCKED_HERE.add(path)) {
            return Optional.empty();
        }
        FileChannel channel;
        try {
            channel = FileChannel.open(path.resolve("lock"), CREATE, WRITE);
        } catch (NoSuchFileException justEnded) {
            LOCKED_HERE.remove(path);
            return Optional.empty();
        }
        try {
            if (channel.tryLock() != null) {
                return Optional.of(new JournalFolder(path, channel));
            }
        } catch (OverlappingFileLockException byAnotherCopyOfThisClass) {
            // That is a run in this process.
        }
        channel.close();
        LOCKED_HERE.remove(path);
        return Optional.empty();
    }

    /** The latest first. */
    static List<Original> originalsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<Original> originals = new ArrayList<>();
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                if (file.toString().endsWith(Original.NOTE)) {
                    originals.add(Original.read(file));
                }
            }
            return originals;
        }
    }

    Path path() {
        return path;
    }

    Path nextNote() {
        // The leading digit gives all names one length, so that they sort by age.
        return path.resolve(1_000_000_000_000L + notes++ + Original.NOTE);
    }

    /** These lie apart, since other runs need not read them. */
    Path nextWatchedNote() throws IOException {
        if (!hasWatched) {
            Files.createDirectories(path.resolve(WATCHED));
            hasWatched = true;
        }
        return path.resolve(WATCHED).resolve(UUID.randomUUID() + Original.NOTE);
    }

    List<Original> watched() throws IOException {
        return Files.isDirectory(path.resolve(WATCHED))
                ? originalsIn(path.resolve(WATCHED))
                : List.of();
    }

    void heardFromTests() throws IOException {
        Files.setLastModifiedTime(path.resolve(HOME), FileTime.from(Instant.now()));
    }

    /** A time after which the tests wrote nothing. */
    FileTime testsEnded() throws IOException {
        Instant heard = Files.getLastModifiedTime(path.resolve(HOME)).toInstant();
        return FileTime.from(heard.plus(REPORT_DELAY));
    }

    /** False if it came with a copy of the project, or from a CI cache. */
    boolean isWhereItWasMade() throws IOException {
        return Files.readString(path.resolve(HOME)).equals(place());
    }

    /** Gives up the lock, and removes the folder unless it still holds an original. */
    @Override
    public void close() throws IOException {
        lock.close();
        try {
            if (originalsIn(path).isEmpty() && watched().isEmpty()) {
                FileUtils.deleteDirectory(path.toFile());
            }
        } finally {
            LOCKED_HERE.remove(path);
        }
    }

    private String place() throws IOException {
        return path + "\n" + Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }
}
