package dev.mutastic.core.engine.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import dev.mutastic.core.engine.files.FileState.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Properties;

/**
 * What one path held before tests changed it, or that it held nothing. On disk it is a copy and a
 * note, so that it outlasts this process.
 */
final class Original {
    static final String NOTE = ".properties";

    /** In place of the state that tests left, while they may still be writing. */
    private static final String IN_USE = "in use";

    private static final String SECOND_VERSION = "second version";

    /** For a copy that is kept in case native code or a command changes the path. */
    private static final String WATCHED = "watched";

    /** The same, if a change to the path is taken for the tests' work. */
    private static final String EXPECTED = "expected";

    private final Path path;
    private final Path note;
    private final Path copy;

    /** For a file with several names, one more. Its other names stay whole only if it is mended. */
    private final Path link;

    private final Kind kind;
    private final String identity;
    private String left;

    private Original(Path path, Path note, Kind kind, String identity, String left) {
        this.path = path;
        this.note = note;
        this.copy = note.resolveSibling(note.getFileName() + ".copy");
        this.link = note.resolveSibling(note.getFileName() + ".link");
        this.kind = kind;
        this.identity = identity;
        this.left = left;
    }

    static Original save(Path path, Path note) throws IOException {
        return save(path, note, IN_USE);
    }

    static Original watch(Path path, Path note) throws IOException {
        return save(path, note, WATCHED);
    }

    /** For a path that is known to have held nothing. */
    static Original absent(Path path, Path note) throws IOException {
        return new Original(path, note, Kind.ABSENT, "", IN_USE).copyFrom(path);
    }

    private static Original save(Path path, Path note, String left) throws IOException {
        FileState state = FileState.of(path);
        if (state.kind() == Kind.SPECIAL) {
            throw new IOException("it is no regular file");
        }
        return new Original(path, note, state.kind(), state.identity(), left).copyFrom(path);
    }

    /** The same original, for the same path or for another name of its file. */
    Original saveAgain(Path name, Path otherNote) throws IOException {
        return new Original(name, otherNote, kind, identity, IN_USE).copyFrom(copy);
    }

    Original watchAgain(Path otherNote) throws IOException {
        return new Original(path, otherNote, kind, identity, WATCHED).copyFrom(copy);
    }

    static Original read(Path note) throws IOException {
        Properties fields = new Properties();
        try (InputStream in = Files.newInputStream(note)) {
            fields.load(in);
            return new Original(
                    Path.of(fields.getProperty("path", "")),
                    note,
                    Kind.valueOf(fields.getProperty("kind", "")),
                    fields.getProperty("identity", ""),
                    fields.getProperty("left", ""));
        } catch (IllegalArgumentException damaged) {
            throw new IOException(note + " is damaged", damaged);
        }
    }

    Path path() {
        return path;
    }

    Path copy() {
        return copy;
    }

    boolean wasAbsent() {
        return kind == Kind.ABSENT;
    }

    boolean wasFile() {
        return kind == Kind.FILE;
    }

    boolean isInUse() {
        return left.equals(IN_USE);
    }

    void markInUse() throws IOException {
        mark(IN_USE);
    }

    /** The path is now as the tests leave it, so any later change is somebody else's. */
    void markLeft() throws IOException {
        mark(FileState.of(path).toString());
    }

    void markAs(Original other) throws IOException {
        mark(other.left);
    }

    /** The copy is now only for the user to look at, and is never put back. */
    void markSecondVersion() throws IOException {
        mark(SECOND_VERSION);
    }

    void markExpected() throws IOException {
        mark(EXPECTED);
    }

    boolean isExpected() {
        return left.equals(EXPECTED);
    }

    boolean differs() {
        try {
            return !hasItsContents();
        } catch (IOException unreadable) {
            return true;
        }
    }

    boolean isSecondVersion() {
        return left.equals(SECOND_VERSION);
    }

    /**
     * @param testsEnded a time after which the tests wrote nothing
     */
    boolean wasWrittenByOthers(FileTime testsEnded) {
        FileState now = FileState.of(path);
        return !now.isAbsent()
                && (isInUse()
                        ? now.changed().compareTo(testsEnded) > 0
                        : !left.equals(now.toString()));
    }

    /** Whether this is the original of the file that is in that state now. */
    boolean isOf(FileState file) {
        return file.kind() == kind && file.identity().equals(identity);
    }

    boolean hasItsContents() throws IOException {
        return FileState.of(path).kind() == kind
                && switch (kind) {
                    case FILE -> Files.isReadable(path) && Files.mismatch(path, copy) < 0;
                    case LINK -> Files.readSymbolicLink(path).equals(Files.readSymbolicLink(copy));
                    default -> true;
                };
    }

    /** Removes what the original cannot be written into. A folder must be empty by now. */
    void clearTheWay() throws IOException {
        FileState now = FileState.of(path);
        // Writing into the same file keeps its other names, and whoever has it open.
        boolean same = isOf(now) && kind != Kind.LINK;
        if (now.kind() == Kind.FILE && !isPosix()) {
            path.toFile().setWritable(true);
        }
        if (!same && !now.isAbsent()) {
            Files.delete(path);
        }
    }

    void putBackContents() throws IOException {
        if (FileState.of(path).isAbsent() && !wasAbsent()) {
            Files.createDirectories(path.resolveSibling(""));
            if (Files.exists(link)) {
                Files.createLink(path, link);
            } else {
                Files.copy(copy, path, COPY_ATTRIBUTES, NOFOLLOW_LINKS);
            }
        }
        if (!hasItsContents()) {
            path.toFile().setWritable(true);
            try (OutputStream out = Files.newOutputStream(path)) {
                Files.copy(copy, out);
            }
        }
    }

    void putBackAttributes() throws IOException {
        if (kind == Kind.FILE) {
            FileTime time = Files.getLastModifiedTime(copy);
            // A copy's time may have lost its nanoseconds.
            if (time.toMillis() != Files.getLastModifiedTime(path).toMillis()) {
                Files.setLastModifiedTime(path, time);
            }
        }
        if ((kind == Kind.FILE || kind == Kind.FOLDER) && isPosix()) {
            PosixFileAttributes before = Files.readAttributes(copy, PosixFileAttributes.class);
            PosixFileAttributeView view =
                    Files.getFileAttributeView(path, PosixFileAttributeView.class);
            if (!view.readAttributes().permissions().equals(before.permissions())) {
                view.setPermissions(before.permissions());
            }
        } else if (kind == Kind.FILE) {
            path.toFile().setWritable(copy.toFile().canWrite());
        }
    }

    void forget() throws IOException {
        Files.deleteIfExists(note);
        if (kind == Kind.FILE && !isPosix()) {
            copy.toFile().setWritable(true);
        }
        Files.deleteIfExists(copy);
        Files.deleteIfExists(link);
    }

    private Original copyFrom(Path source) throws IOException {
        if (!wasAbsent()) {
            Files.copy(source, copy, COPY_ATTRIBUTES, NOFOLLOW_LINKS);
        }
        FileState now = FileState.of(path);
        if (wasFile()
                && !left.equals(WATCHED)
                && now.names() > 1
                && isOf(now)
                && Files.getFileStore(path).equals(Files.getFileStore(copy))) {
            Files.createLink(link, path);
        }
        write();
        return this;
    }

    private boolean isPosix() {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private void mark(String state) throws IOException {
        if (!left.equals(state)) {
            left = state;
            write();
        }
    }

    private void write() throws IOException {
        Properties fields = new Properties();
        fields.setProperty("path", path.toString());
        fields.setProperty("kind", kind.name());
        fields.setProperty("identity", identity);
        fields.setProperty("left", left);
        Path draft = note.resolveSibling("draft");
        try (OutputStream out = Files.newOutputStream(draft)) {
            fields.store(out, null);
        }
        Files.move(draft, note, ATOMIC_MOVE);
    }
}
