package dev.mutastic.server.saved;

import dev.mutastic.core.incremental.impact.Hashes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The contents of some files at one moment. A later look reads only those that may differ. */
public final class FileContents {
    public static final FileContents NONE = new FileContents(Map.of(), Set.of(), 0, 0);

    /** A file may be written twice within one tick of the coarsest file system's clock. */
    private static final long TICK_MILLIS = 2_000;

    /** What the file system says of a file, which a rewrite changes even if no byte does. */
    public record Stamp(long size, FileTime modified, @Nullable Object key) {
        static Stamp of(BasicFileAttributes file) {
            return new Stamp(file.size(), file.lastModifiedTime(), file.fileKey());
        }

        /** Empty for a file that is gone. */
        public static Optional<Stamp> of(Path file) {
            try {
                return Optional.of(of(Files.readAttributes(file, BasicFileAttributes.class)));
            } catch (IOException gone) {
                return Optional.empty();
            }
        }
    }

    /**
     * @param source the bytes of a Java file, so that what is compiled is what was hashed
     */
    private record Content(Stamp stamp, long hash, @Nullable ByteBuffer source) {}

    private final Map<Path, Content> contents;
    private final Set<Path> folders;
    private final long takenMillis;
    private final long newestMillis;

    private FileContents(
            Map<Path, Content> contents, Set<Path> folders, long takenMillis, long newestMillis) {
        this.contents = contents;
        this.folders = folders;
        this.takenMillis = takenMillis;
        this.newestMillis = newestMillis;
    }

    /**
     * A new look. What vanishes meanwhile, or cannot be read, is not in it.
     *
     * @param roots files and folders, which need not exist
     * @param wanted tells which files to take, and which folders to enter
     */
    public FileContents again(Collection<Path> roots, Predicate<Path> wanted) {
        long now = System.currentTimeMillis();
        Walk walk = new Walk(wanted);
        for (Path root : roots) {
            try {
                Files.walkFileTree(
                        root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new FileContents(walk.found, walk.entered, now, walk.newest);
    }

    /** This look, but with these files as another saw them, or without them if it did not. */
    public FileContents with(Collection<Path> files, FileContents other) {
        Map<Path, Content> mixed = new HashMap<>(contents);
        files.forEach(file -> mixed.compute(file, (same, unused) -> other.contents.get(file)));
        return new FileContents(mixed, folders, takenMillis, newestMillis);
    }

    /** The files that are new, gone or different, in the order of their paths. */
    public Set<Path> changedSince(FileContents earlier) {
        return Stream.concat(files().stream(), earlier.files().stream())
                .filter(file -> !hashOf(file).equals(earlier.hashOf(file)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public Set<Path> files() {
        return contents.keySet();
    }

    public Set<Path> folders() {
        return folders;
    }

    public Stream<Path> under(Path folder) {
        return files().stream().filter(file -> file.startsWith(folder));
    }

    public boolean has(Path file) {
        return contents.containsKey(file);
    }

    public Optional<Long> hashOf(Path file) {
        return Optional.ofNullable(contents.get(file)).map(Content::hash);
    }

    /** Whether nothing has written or deleted the file since this look. */
    public boolean isUntouched(Path file) {
        Content known = contents.get(file);
        return known != null && Stamp.of(file).filter(known.stamp::equals).isPresent();
    }

    /** The bytes of one of its Java files. */
    public ByteBuffer source(Path file) {
        return Objects.requireNonNull(Objects.requireNonNull(contents.get(file)).source)
                .duplicate();
    }

    /** When a file or a folder was last changed. */
    public long newestMillis() {
        return newestMillis;
    }

    private Content read(Path file, Stamp stamp) throws IOException {
        Content known = contents.get(file);
        if (known != null
                && known.stamp.equals(stamp)
                && stamp.modified.toMillis() < takenMillis - TICK_MILLIS) {
            return known;
        }
        if (!file.toString().endsWith(".java")) {
            return new Content(stamp, Hashes.ofFile(file), null);
        }
        byte[] bytes = Files.readAllBytes(file);
        return new Content(stamp, Hashes.of(bytes), ByteBuffer.wrap(bytes));
    }

    private final class Walk extends SimpleFileVisitor<Path> {
        private final Predicate<Path> wanted;
        private final Map<Path, Content> found = new HashMap<>();
        private final Set<Path> entered = new HashSet<>();
        private long newest;

        Walk(Predicate<Path> wanted) {
            this.wanted = wanted;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            if (!wanted.test(folder) || !entered.add(folder)) {
                return FileVisitResult.SKIP_SUBTREE;
            }
            newest = Math.max(newest, attributes.lastModifiedTime().toMillis());
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && wanted.test(file)) {
                newest = Math.max(newest, attributes.lastModifiedTime().toMillis());
                try {
                    found.put(file, read(file, Stamp.of(attributes)));
                } catch (IOException gone) {
                    return visitFileFailed(file, gone);
                }
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException cause) {
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException cause) {
            return FileVisitResult.CONTINUE;
        }
    }
}
