package dev.mutastic.server.compile;

import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.server.saved.FileContents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Changes a build's output so that its tool never takes an outdated file for fresh. A file that is
 * written here is dated long before its source, so the tool's next run makes it again.
 */
final class OutputWriter {
    private static final FileTime LONG_AGO = FileTime.from(Instant.parse("2000-01-01T00:00:00Z"));

    /** The files that the tool does not know of, and so would not delete with their sources. */
    private final Set<Path> added = new HashSet<>();

    void write(PendingOutput draft, SavedEdit edit, List<CompileUnit> units) throws IOException {
        for (CompileUnit unit : units) {
            List<Path> fresh =
                    draft.written().keySet().stream()
                            .filter(file -> unit.folders().anyMatch(file::startsWith))
                            .filter(file -> !edit.built().hashes().has(file))
                            .toList();
            if (!fresh.isEmpty() && !CompilerStatus.enter(unit, fresh, edit)) {
                added.addAll(fresh);
            }
        }
        for (Map.Entry<Path, byte[]> file : draft.written().entrySet()) {
            try (AtomicFile target = new AtomicFile(file.getKey())) {
                target.output().write(file.getValue());
                target.output().flush();
                // The JDK takes a jar with the same time for one that it has open.
                if (units.stream().noneMatch(unit -> file.getKey().equals(unit.jar()))) {
                    Files.setLastModifiedTime(target.current(), LONG_AGO);
                }
                target.publish();
            }
        }
        for (Path file : draft.deleted()) {
            Files.deleteIfExists(file);
        }
    }

    /** For when the tool takes over. It makes them again, as its own. */
    void takeBackAdded() throws IOException {
        for (Path file : added) {
            if (Files.exists(file) && Files.getLastModifiedTime(file).equals(LONG_AGO)) {
                Files.delete(file);
            }
        }
        added.clear();
    }

    /** A file may have been saved with an old date, or while the tool last compiled it. */
    static void outdate(Set<Path> changed, FileContents output) throws IOException {
        Set<String> stems = changed.stream().map(BuiltFiles::stemOf).collect(Collectors.toSet());
        for (Path file : output.files()) {
            if (stems.contains(BuiltFiles.stemOf(file)) && Files.exists(file)) {
                Files.setLastModifiedTime(file, LONG_AGO);
            }
        }
    }

    /** What a build leaves of deleted files unless it is cleaned. */
    static Set<Path> leftOf(Set<Path> gone, CompileUnit unit, BuiltFiles built) {
        Set<String> sources = new HashSet<>();
        Set<Path> left = new HashSet<>();
        for (Path file : gone) {
            unit.sourceName(file).ifPresent(sources::add);
            unit.resourceName(file)
                    .map(unit.compilation().resourceOutput()::resolve)
                    .ifPresent(left::add);
        }
        if (!sources.isEmpty()) {
            unit.compilation().classes().stream()
                    .flatMap(built::classesIn)
                    .filter(built.hashes()::isUntouched)
                    .filter(file -> sources.contains(built.outline(file).source()))
                    .forEach(left::add);
        }
        left.removeIf(file -> !built.hashes().isUntouched(file));
        return left;
    }
}
