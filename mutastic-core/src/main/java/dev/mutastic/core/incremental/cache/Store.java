package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.Hashes;
import dev.mutastic.core.incremental.impact.RecordedTests;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Notices;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A module's files in the cache: the verdicts of finished runs, as JSON in gzip, whose checksum
 * shows any damage, and a journal for each run that has not finished. No two runs write to one
 * file, and no trouble with a file fails a run.
 */
final class Store implements AutoCloseable {
    static final String VERDICTS = "verdicts.json.gz";

    private static final int BUFFER = 1 << 16;
    private static final String JOURNAL = ".journal";

    private final CacheSettings settings;
    private final String module;
    private final Notices notices;
    private final String name;
    private final Path file;
    private final List<Path> journals;
    private @Nullable Journal journal;
    private boolean unwritable;
    private volatile OptionalLong hashOfVerdicts = OptionalLong.empty();

    Store(CacheSettings settings, String module, Notices notices) {
        this.settings = settings;
        this.module = module;
        this.notices = notices;
        this.name = prefixOf(module);
        this.file = settings.folder().resolve(name + VERDICTS);
        this.journals = new ArrayList<>(findJournals());
    }

    boolean hasFinishedRun() {
        return Files.exists(file);
    }

    /** How the names of the module's files start. */
    static String prefixOf(String module) {
        return module.replaceAll("[^\\w.-]", "_") + "~";
    }

    /** A hash of the file as this run read or wrote it, even if another has replaced it since. */
    OptionalLong hashOfVerdicts() {
        return hashOfVerdicts;
    }

    /** Whether the verdicts have this hash, and no unfinished run has added to them. */
    boolean holdsOnly(long hash) {
        try {
            return journals.isEmpty() && Hashes.of(Files.readAllBytes(file)) == hash;
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** What holds in today's environment, oldest first. */
    List<StoreContents> read() {
        List<StoreContents> found = new ArrayList<>();
        for (Path each : Stream.concat(Stream.of(file), journals.stream()).toList()) {
            try {
                (each.equals(file) ? readVerdicts() : Journal.read(each))
                        .filter(contents -> keepIfOurs(contents, each))
                        .ifPresent(found::add);
            } catch (NoSuchFileException notYetOrNoLonger) {
                notices.debug("No cache in " + each);
            } catch (IOException unusable) {
                drop(each, "is damaged, or from another version of Mutastic");
            }
        }
        StoreContents last = found.isEmpty() ? null : found.get(found.size() - 1);
        found.removeIf(contents -> !settings.environment().equals(contents.environment()));
        if (last != null && found.isEmpty()) {
            notices.info(ReuseNotice.ofEnvironment(last.environment(), settings.environment()));
        }
        return found;
    }

    /** What the last finished run stored, in whatever environment. A run reports any damage. */
    Optional<StoreContents> peek() {
        try {
            return readVerdicts().filter(this::isOurs);
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    synchronized void append(Journal.Line line) {
        try {
            if (journal == null && !unwritable) {
                Path own =
                        Files.createDirectories(settings.folder())
                                .resolve(name + UUID.randomUUID() + JOURNAL);
                journals.add(own);
                journal = new Journal(own, contents(Map.of(), List.of(), null, null));
            }
            if (journal != null && !unwritable) {
                journal.append(line);
            }
        } catch (IOException e) {
            giveUp(e);
        }
    }

    /** Replaces the verdicts at one stroke. Then deletes the journals that went into them. */
    synchronized void write(
            Map<String, Long> parts,
            List<StoredVerdict> entries,
            FinishedRuns finished,
            RecordedTests tests) {
        close();
        hashOfVerdicts = OptionalLong.empty();
        try (AtomicFile draft = new AtomicFile(file)) {
            try (OutputStream output = new GZIPOutputStream(draft.output(), BUFFER)) {
                StoreContents.JSON.writeValue(output, contents(parts, entries, finished, tests));
            }
            long hash = Hashes.of(Files.readAllBytes(draft.current()));
            draft.publish();
            hashOfVerdicts = OptionalLong.of(hash);
            journals.forEach(this::delete);
        } catch (IOException e) {
            giveUp(e);
        }
    }

    @Override
    public synchronized void close() {
        try {
            if (journal != null) {
                journal.close();
            }
        } catch (IOException e) {
            giveUp(e);
        }
        journal = null;
    }

    private StoreContents contents(
            Map<String, Long> parts,
            List<StoredVerdict> entries,
            @Nullable FinishedRuns finished,
            @Nullable RecordedTests tests) {
        return new StoreContents(
                StoreContents.FORMAT,
                module,
                settings.environment(),
                parts,
                entries,
                finished,
                tests);
    }

    private Optional<StoreContents> readVerdicts() throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        hashOfVerdicts = OptionalLong.of(Hashes.of(bytes));
        try (InputStream json = new GZIPInputStream(new ByteArrayInputStream(bytes), BUFFER)) {
            return Optional.ofNullable(
                    StoreContents.JSON.readValue(json.readAllBytes(), StoreContents.class));
        }
    }

    private boolean isOurs(StoreContents contents) {
        return contents.format() == StoreContents.FORMAT && module.equals(contents.module());
    }

    private boolean keepIfOurs(StoreContents contents, Path from) {
        boolean ours = isOurs(contents);
        if (!ours) {
            drop(from, "is from another module, or another version of Mutastic");
        }
        return ours;
    }

    private void drop(Path which, String why) {
        notices.warn(
                "The cache in %s %s. It is dropped, and its mutants run again."
                        .formatted(which, why));
        delete(which);
    }

    private void delete(Path which) {
        try {
            Files.deleteIfExists(which);
        } catch (IOException inUse) {
            notices.debug("Cannot delete " + which + ": " + inUse);
        }
    }

    private void giveUp(IOException cause) {
        if (!unwritable) {
            notices.warn(
                    "Cannot write the cache in %s: %s\nThe next run repeats this one's work. Make the folder writable, or set mutastic.cache=false."
                            .formatted(settings.folder(), cause));
        }
        unwritable = true;
    }

    private List<Path> findJournals() {
        try (Stream<Path> files = Files.list(settings.folder())) {
            return files.filter(each -> String.valueOf(each.getFileName()).startsWith(name))
                    .filter(each -> each.toString().endsWith(JOURNAL))
                    .sorted(Comparator.comparingLong(each -> each.toFile().lastModified()))
                    .toList();
        } catch (IOException | UncheckedIOException none) {
            return List.of();
        }
    }
}
