package dev.mutastic.core.engine.workers;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.worker.protocol.FrameworkPackages;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** The state of the files that a test JVM may have read or opened before its first test. */
final class BootFiles {
    /** With these, options, code or a module path come from places that are not listed here. */
    private static final Pattern READS_MORE =
            Pattern.compile(
                    "@|-javaagent|-agent|-Xrun|-Xboot|-XX:\\w*(File|Flags)|--[\\w-]*(path|patch)|^-p$|-Djava\\.(security|system|util\\.logging)");

    private BootFiles() {}

    /** Empty if there is no telling what the JVM reads. */
    static Optional<List<String>> of(TestSetup setup) {
        if (setup.modular() || setup.jvmOptions().anyMatch(READS_MORE.asPredicate())) {
            return Optional.empty();
        }
        List<Path> roots = new ArrayList<>(List.of(setup.java()));
        roots.addAll(setup.classPath());
        try {
            // A folder that is deleted and made anew is not the one that the JVM is in.
            List<String> state =
                    new ArrayList<>(
                            List.of(
                                    String.valueOf(
                                            attributes(setup.workingDirectory()).fileKey())));
            boolean everyFile = roots.stream().anyMatch(BootFiles::servesTheJdk);
            for (Path root : roots.stream().filter(Files::exists).toList()) {
                // The JVM takes an entry for a folder only if that is there at its start.
                state.add(root.toRealPath().toString());
                if (everyFile || !Files.isDirectory(root) || hasFrameworkPackage(root)) {
                    try (Stream<Path> files = Files.walk(root.toRealPath())) {
                        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                            state.add(file + " " + checksum(file));
                        }
                    }
                }
            }
            return Optional.of(state);
        } catch (IOException | UncheckedIOException changing) {
            return Optional.empty();
        }
    }

    /** Only for such a service does a JVM that waits for its tests read a folder's files. */
    private static boolean servesTheJdk(Path folder) {
        return Stream.ofNullable(folder.resolve("META-INF/services").toFile().list())
                .flatMap(Stream::of)
                .anyMatch(service -> service.matches("(javax?|jdk|sun|com\\.sun)\\..*"));
    }

    /** A class there could take the place of one that a waiting JVM has loaded. */
    private static boolean hasFrameworkPackage(Path folder) {
        return FrameworkPackages.NAMES.stream().map(folder::resolve).anyMatch(Files::exists);
    }

    private static BasicFileAttributes attributes(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class);
    }

    /** Of the bytes, since a reproducible build gives every file the same time. */
    private static long checksum(Path file) throws IOException {
        try (var input = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            input.transferTo(OutputStream.nullOutputStream());
            return input.getChecksum().getValue();
        }
    }
}
