package dev.mutastic.core.engine.files;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The folders that set a file apart from others.
 *
 * @param project the topmost folder of the project
 * @param build the module's build folder
 * @param runningCode jars and JDKs that a JVM has open. It would not survive a change to them.
 */
public record SpecialFolders(Path project, Path build, List<Path> runningCode) {
    /** For what a mutant changes beyond the tests' habits, in one trial. */
    static final int MOST_FILES = 20_000;

    static final long MOST_BYTES = 256L << 20;

    private static final Pattern SOURCE =
            Pattern.compile(".*\\.(java|kts?|groovy|scala|aj)|pom\\.xml");

    private static final Pattern NATIVE_LIBRARY =
            Pattern.compile("\\.(so|dll|dylib|jnilib)(\\.|$)");

    private static final List<Path> SYSTEM =
            Stream.of("/bin", "/etc", "/lib", "/lib64", "/private/etc", "/sbin", "/System", "/usr")
                    .map(Path::of)
                    .toList();

    private static final List<Path> DEVICES =
            Stream.of("/dev", "/proc", "/sys").map(Path::of).toList();

    public SpecialFolders {
        project = real(project);
        build = real(build);
        runningCode = runningCode.stream().map(SpecialFolders::real).toList();
    }

    static boolean isDevice(Path path) {
        return !path.startsWith("/dev/shm") && DEVICES.stream().anyMatch(path::startsWith);
    }

    boolean isOffLimits(Path path) {
        return path.startsWith(JournalFolder.parentIn(project))
                || runningCode.stream().anyMatch(path::startsWith);
    }

    /** Our results, and what Gradle's daemon keeps: both are written while the tests run. */
    boolean isWrittenMeanwhile(Path path) {
        return Stream.of(
                        build.resolve("mutastic"),
                        build.resolve("reports/mutastic"),
                        project.resolve(".gradle"),
                        project.resolve(".kotlin"))
                .anyMatch(path::startsWith);
    }

    /** An installer may change these at any time, and tests have no right to. */
    boolean isInstalled(Path path) {
        return !path.startsWith(project)
                && (SYSTEM.stream().anyMatch(path::startsWith)
                        || NATIVE_LIBRARY.matcher(path.toString()).find());
    }

    /** Whether it is a file that the user is likely to edit during a run. */
    boolean isSource(Path path) {
        return !path.startsWith(build)
                && SOURCE.matcher(String.valueOf(path.getFileName())).matches();
    }

    /** A command that names such a folder is unlikely to mean all that is in it. */
    boolean isWide(Path path) {
        return project.startsWith(path)
                || build.startsWith(path)
                || real(Path.of(System.getProperty("java.io.tmpdir"))).startsWith(path);
    }

    /** These paths and all that is in them. Empty if that is too much to copy. */
    static Optional<List<Path>> contents(Collection<Path> roots, Predicate<Path> leaveOut)
            throws IOException {
        class Walk extends SimpleFileVisitor<Path> {
            final List<Path> found = new ArrayList<>();
            long bytes;

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return leaveOut.test(folder)
                        ? FileVisitResult.SKIP_SUBTREE
                        : visitFile(folder, attributes);
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!leaveOut.test(file) && !attributes.isOther()) {
                    found.add(file);
                    bytes += attributes.size();
                }
                return isTooMuch() ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException goneOrClosed) {
                return FileVisitResult.CONTINUE;
            }

            boolean isTooMuch() {
                return found.size() > MOST_FILES || bytes > MOST_BYTES;
            }
        }
        Walk walk = new Walk();
        for (Path root : roots) {
            Files.walkFileTree(root, walk);
        }
        return walk.isTooMuch() ? Optional.empty() : Optional.of(walk.found);
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }
}
