package dev.mutastic.core.engine.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that processes have open or mapped. Only Linux tells; elsewhere there are none. */
final class OpenInProcesses {
    static final boolean KNOWN = Files.isDirectory(Path.of("/proc/self/fd"));

    private OpenInProcesses() {}

    /** With its children's. */
    static Set<Path> of(ProcessHandle process) {
        Set<Path> open = new HashSet<>();
        if (KNOWN) {
            Stream.concat(Stream.of(process), process.descendants())
                    .forEach(
                            each -> {
                                addOpen(each, open);
                                addMapped(each, open);
                            });
        }
        return open;
    }

    /** Of all but the processes that this one has started, such as the build's own log. */
    static Set<Path> ofOthers() {
        Set<Path> open = new HashSet<>();
        if (KNOWN) {
            Set<ProcessHandle> ours =
                    ProcessHandle.current().descendants().collect(Collectors.toSet());
            ProcessHandle.allProcesses()
                    .filter(process -> !ours.contains(process))
                    .forEach(process -> addOpen(process, open));
        }
        return open;
    }

    private static void addOpen(ProcessHandle process, Set<Path> open) {
        try (Stream<Path> links = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
            for (Path link : links.toList()) {
                try {
                    open.add(named(Files.readSymbolicLink(link).toString()));
                } catch (IOException | InvalidPathException justClosed) {
                    // Then it is in nobody's way.
                }
            }
        } catch (IOException | UncheckedIOException endedOrNotOurs) {
            // There is nothing to learn from it.
        }
    }

    private static void addMapped(ProcessHandle process, Set<Path> open) {
        Path maps = Path.of("/proc/" + process.pid() + "/maps");
        try {
            new String(Files.readAllBytes(maps), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.contains("s ") && line.contains(" /"))
                    .filter(line -> line.charAt(line.indexOf(' ') + 4) == 's')
                    .forEach(shared -> open.add(named(shared.substring(shared.indexOf('/')))));
        } catch (IOException | InvalidPathException ended) {
            // There is nothing to learn from it.
        }
    }

    private static Path named(String text) {
        return Path.of(text.replace(" (deleted)", ""));
    }
}
