package dev.mutastic.core.engine.files;

import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finishes the work of runs that have ended with originals still in their journals. */
public final class Recovery {
    private static final int FILES_NAMED = 10;

    private Recovery() {}

    /** Puts back what it safely can, keeps the rest where the user can find it, and says both. */
    public static synchronized void run(Path project, Notices notices) {
        for (Path path : JournalFolder.allIn(project)) {
            try {
                Optional<JournalFolder> ended = JournalFolder.takeOver(path);
                if (ended.isPresent()) {
                    try (JournalFolder folder = ended.get()) {
                        recover(folder, project, notices);
                    }
                }
            } catch (IOException e) {
                throw new SetupException(
                        "Cannot put back the files that an earlier run's tests changed: %s\nTheir copies are in %s. Take what you need from there, then delete that folder."
                                .formatted(e, path),
                        e);
            }
        }
    }

    private static void recover(JournalFolder folder, Path project, Notices notices)
            throws IOException {
        // Of two originals of one path, the earlier is the user's, and the later knows who wrote
        // last.
        Map<Path, Original> earliest = new HashMap<>();
        List<Original> forUser = new ArrayList<>();
        for (Original original : JournalFolder.originalsIn(folder.path())) {
            if (original.isSecondVersion()) {
                forUser.add(original);
                continue;
            }
            Original later = earliest.put(original.path(), original);
            if (later != null) {
                original.markAs(later);
                later.forget();
            }
        }
        WatchedRecovery.sort(folder, earliest, forUser);
        PutBack result =
                folder.isWhereItWasMade()
                        ? PutBack.of(earliest.values(), folder.testsEnded())
                        : new PutBack(List.of(), List.copyOf(earliest.values()));
        List<String> lines = new ArrayList<>();
        result.changed().stream()
                .filter(original -> !original.wasAbsent())
                .forEach(original -> lines.add("  " + shown(original.path(), project)));
        say(
                notices,
                "An earlier run was killed while its tests had changed files. These are put back:",
                lines);
        lines.clear();
        forUser.addAll(result.failed());
        Map<Path, Path> lastKept = new HashMap<>();
        for (Original original : forUser) {
            Path same = lastKept.get(original.path());
            if (original.wasFile()
                    && (same == null || Files.mismatch(same, original.copy()) >= 0)) {
                Path kept = keep(original, project);
                lastKept.put(original.path(), kept);
                lines.add(
                        "  %s: see %s"
                                .formatted(shown(original.path(), project), shown(kept, project)));
            }
            original.forget();
        }
        say(
                notices,
                "Tests changed these files, and you or another program may have too. Nothing is lost: each has a second version, so keep the one that you want.",
                lines);
    }

    private static Path keep(Original original, Path project) throws IOException {
        Path parent = JournalFolder.parentIn(project);
        Path folder = Files.createTempDirectory(parent, "kept");
        Files.writeString(parent.resolve(".gitignore"), "*\n");
        return Files.move(original.copy(), folder.resolve(original.path().getFileName()));
    }

    private static void say(Notices notices, String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            List<String> message = new ArrayList<>(List.of(heading));
            lines.stream().sorted().limit(FILES_NAMED).forEach(message::add);
            if (lines.size() > FILES_NAMED) {
                message.add("  and %d more".formatted(lines.size() - FILES_NAMED));
            }
            notices.warn(String.join("\n", message));
        }
    }

    private static Path shown(Path file, Path project) {
        return file.startsWith(project) ? project.relativize(file) : file;
    }
}
