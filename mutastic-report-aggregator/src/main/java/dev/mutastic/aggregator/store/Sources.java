package dev.mutastic.aggregator.store;

import dev.mutastic.events.model.SourceFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The source files that events name, relative to a project's folder. A stream may come from another
 * machine and name any file, so this reads only source code in the project's source folders.
 */
public final class Sources {
    /** A source folder can hold other files too: it may even be the root of the checkout. */
    private static final Pattern SOURCE_CODE =
            Pattern.compile("(?s).+\\.(java|kts?|groovy|scala|aj|clj)");

    private final Path baseDirectory;
    private final Map<String, Charset> encodings;
    private final Supplier<List<Path>> folders;
    private volatile List<Path> knownFolders = List.of();

    /**
     * @param encodings by each module's folder with its last slash, which is empty for the base
     * @param folders the source folders, of which a module gains more as it is compiled
     */
    public Sources(
            Path baseDirectory, Map<String, Charset> encodings, Supplier<List<Path>> folders) {
        this.baseDirectory = baseDirectory;
        this.encodings = encodings;
        this.folders = folders;
    }

    public Path baseDirectory() {
        return baseDirectory;
    }

    /** Where the file would be. It is only for showing, since it may be anywhere. */
    public Path pathOf(String file) {
        try {
            return baseDirectory.resolve(file).normalize();
        } catch (InvalidPathException e) {
            // A name outside the system's charset, as under LANG=C: no such file can be opened.
            return baseDirectory.resolve(file.replaceAll("[^\\w./-]", "_"));
        }
    }

    /** Whether the file is there, and may be read. */
    public boolean has(String file) {
        return locate(file).isPresent();
    }

    /** The file's text; empty if it cannot be read, since a report is of use without it too. */
    public String textOf(String file) {
        Charset charset = file.endsWith(".kt") ? StandardCharsets.UTF_8 : encodingOf(file);
        return locate(file).map(path -> SourceFiles.read(path, charset)).orElse("");
    }

    /** None if the file cannot be read. */
    public byte[] bytesOf(String file) {
        Optional<Path> path = locate(file);
        try {
            return path.isPresent() ? Files.readAllBytes(path.get()) : new byte[0];
        } catch (IOException e) {
            return new byte[0];
        }
    }

    /** The name is checked before the disk is asked, which on Windows could call another host. */
    private Optional<Path> locate(String file) {
        Path named = pathOf(file).toAbsolutePath().normalize();
        if (knownFolders.stream().noneMatch(named::startsWith)) {
            knownFolders =
                    folders.get().stream().map(each -> each.toAbsolutePath().normalize()).toList();
        }
        return knownFolders.stream()
                .filter(named::startsWith)
                .findFirst()
                .flatMap(folder -> real(named).filter(real -> isIn(folder, real) || isInAny(real)))
                .filter(real -> SOURCE_CODE.matcher(real.toString()).matches())
                .filter(Files::isRegularFile);
    }

    /** A link may lead from one source folder into another. */
    private boolean isInAny(Path realFile) {
        return knownFolders.stream().anyMatch(folder -> isIn(folder, realFile));
    }

    private static boolean isIn(Path folder, Path realFile) {
        return real(folder).filter(realFile::startsWith).isPresent();
    }

    private static Optional<Path> real(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    private Charset encodingOf(String file) {
        for (int slash = file.lastIndexOf('/');
                slash > 0;
                slash = file.lastIndexOf('/', slash - 1)) {
            Charset own = encodings.get(file.substring(0, slash + 1));
            if (own != null) {
                return own;
            }
        }
        return encodings.getOrDefault("", StandardCharsets.UTF_8);
    }
}
