package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.incremental.FilePaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * The resources whose contents count only for the tests that read them, by their names on the class
 * path. Which names there are counts for every test, so a look for an absent one needs no record.
 */
public final class TrackedResources {
    /**
     * A JVM or a test engine may read these before the worker listens. A name outside ASCII may be
     * spelled in another way by the test than by the file system.
     */
    private static final Pattern UNTRACKED =
            Pattern.compile("\\.class$|^META-INF/services/|^junit-platform\\.properties$|[^ -~]");

    /** Some file systems ignore case, so names that differ only in that count as one. */
    private final NavigableMap<String, List<LongSupplier>> copies =
            new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Map<String, List<String>> byJar = new HashMap<>();

    /** Each root is a folder or a jar, and may be missing. */
    TrackedResources(List<Path> roots) {
        for (Path root : roots) {
            try {
                if (Files.isRegularFile(root)) {
                    addJar(root);
                } else {
                    RootFiles.in(root).forEach((name, file) -> add(name, () -> hashOfFile(file)));
                }
            } catch (IOException | UncheckedIOException e) {
                throw RootFiles.unreadable(root, e);
            }
        }
    }

    /** Whether a file with this name on the class path is one of them. */
    public static boolean includes(String name) {
        return !UNTRACKED.matcher(name).find() && !RootFiles.isPackaging(name);
    }

    List<String> names() {
        return List.copyOf(copies.keySet());
    }

    /** Those that were read by this name, or with all of the jar that has this real path. */
    List<String> named(String name) {
        return copies.containsKey(name)
                ? List.of(Objects.requireNonNull(copies.floorKey(name)))
                : byJar.getOrDefault(name, List.of());
    }

    /** A hash of each copy, since a test may read them all. */
    List<Long> hashesOf(String name) {
        return copies.getOrDefault(name, List.of()).stream().map(LongSupplier::getAsLong).toList();
    }

    private void addJar(Path file) throws IOException {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            List<? extends ZipEntry> entries =
                    jar.stream().filter(entry -> !entry.isDirectory()).toList();
            for (ZipEntry entry : entries) {
                add(entry.getName(), () -> Hashes.ofAll(entry.getSize(), entry.getCrc()));
            }
            byJar.put(
                    FilePaths.real(file).toString(),
                    entries.stream().flatMap(entry -> named(entry.getName()).stream()).toList());
        } catch (ZipException notAnArchive) {
            byJar.put(FilePaths.real(file).toString(), List.of());
        }
    }

    private void add(String name, LongSupplier hash) {
        if (includes(name)) {
            copies.computeIfAbsent(name, unused -> new ArrayList<>()).add(hash);
        }
    }

    private static long hashOfFile(Path file) {
        try {
            return Hashes.ofFile(file);
        } catch (IOException unreadable) {
            // Tests of error handling keep such files among their resources.
            return -1;
        }
    }
}
