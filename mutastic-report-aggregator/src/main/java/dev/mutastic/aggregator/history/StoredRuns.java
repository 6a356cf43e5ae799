package dev.mutastic.aggregator.history;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.StateFolder;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Notices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Each module's last full run, and apart from it the last partial one, in {@code .mutastic/state}.
 * A build never fails over them: they only add to its results.
 *
 * @param root the project's topmost folder
 */
public record StoredRuns(Path root, Notices notices) {
    private static final String FULL = "last-run";
    private static final String PARTIAL = "last-partial-run";

    /** The last run of the same module that was as full or as partial as this one. */
    public Optional<LastRun> before(RunIdentity run) {
        Path file = fileOf(run);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            LastRun last = RunArchive.read(file);
            if (last.identity().module().equals(run.module())
                    && last.identity().partial() == run.partial()) {
                return Optional.of(last);
            }
            dropped(file, "it is from another kind of run or another module");
        } catch (IOException e) {
            dropped(file, Objects.requireNonNullElse(e.getMessage(), "it is cut short"));
        }
        return Optional.empty();
    }

    void store(RunStarted started, Map<String, LastRun.Result> results, RecordedRun run) {
        RunIdentity identity = started.get(RunStarted.IDENTITY);
        if (identity == null) {
            return;
        }
        try (AtomicFile archive = new AtomicFile(fileOf(identity))) {
            new StateFolder(root).create();
            RunArchive.write(started, results, run, archive.output());
            archive.publish();
        } catch (IOException e) {
            notices.warn(
                    "Cannot store this run in %s: %s.\nThe next run will not be compared with it. Check that the folder is writable and the disk has room."
                            .formatted(state(), e));
        }
    }

    /** The files of every module's full run, then those of the partial ones. */
    List<Path> archives() {
        List<Path> archives = new ArrayList<>();
        for (String kind : List.of(FULL, PARTIAL)) {
            try (Stream<Path> files = Files.list(state().resolve(kind))) {
                files.filter(file -> file.toString().endsWith(".zip"))
                        .sorted()
                        .forEachOrdered(archives::add);
            } catch (IOException none) {
                notices.debug("No stored run in " + state().resolve(kind));
            }
        }
        return archives;
    }

    private void dropped(Path file, String cause) {
        notices.warn(
                "Dropping the stored last run %s: %s.\nThis run takes its place, and is compared with no other."
                        .formatted(file, cause));
    }

    private Path fileOf(RunIdentity run) {
        return state().resolve(run.partial() ? PARTIAL : FULL)
                .resolve(run.module().replaceAll("[^\\w.-]", "+") + ".zip");
    }

    private Path state() {
        return new StateFolder(root).path();
    }
}
