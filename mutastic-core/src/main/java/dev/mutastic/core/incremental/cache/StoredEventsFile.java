package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.Hashes;
import dev.mutastic.core.incremental.impact.Inputs;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.Notices;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a module's stored events beside its verdicts, in gzip, whose checksum shows any damage. It
 * only saves time, so no trouble with it is worth a warning.
 */
public final class StoredEventsFile {
    private static final int BUFFER = 1 << 16;

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream output) throws IOException {
            super(output, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }

    private final String module;
    private final Path file;
    private final Notices notices;
    private @Nullable CompletableFuture<Optional<StoredEvents.Keyed>> ahead;

    /**
     * @param folder the cache's
     */
    public StoredEventsFile(Path folder, String module, Notices notices) {
        this.module = module;
        this.file = beside(folder, module, "events.gz");
        this.notices = notices;
    }

    /** Where the cache keeps a module's file of this name. */
    public static Path beside(Path folder, String module, String name) {
        return folder.resolve(Store.prefixOf(module) + name);
    }

    public boolean exists() {
        return Files.exists(file);
    }

    /** Parses the file on another thread, while the build does something else. */
    public void readAhead() {
        if (exists()) {
            ahead =
                    CompletableFuture.supplyAsync(
                            this::parse, new Background("mutastic-stored-events"));
        }
    }

    /** Frees what was read ahead. */
    public void release() {
        ahead = null;
    }

    /** Empty unless the key's words, the stored verdicts and the tests' inputs are as they were. */
    public Optional<StoredEvents> read(
            CacheSettings settings, List<TestSetup> setups, List<Object> words) {
        long key = keyOf(settings, words);
        return (ahead == null ? parse() : ahead.join())
                .filter(stored -> stored.key() == key)
                .map(StoredEvents.Keyed::stored)
                .filter(stored -> holds(settings, setups, stored.basis()));
    }

    private Optional<StoredEvents.Keyed> parse() {
        try (InputStream bytes = Files.newInputStream(file);
                InputStream input = new GZIPInputStream(bytes, BUFFER)) {
            return Optional.of(StoredEvents.of(input.readAllBytes()));
        } catch (NoSuchFileException none) {
            return Optional.empty();
        } catch (IOException damaged) {
            notices.debug("The events in " + file + " are dropped: " + damaged);
            file.toFile().delete();
            return Optional.empty();
        }
    }

    /** Replaces the file at one stroke, unless reading it whole might exhaust the heap. */
    public void write(CacheSettings settings, List<Object> words, StoredEvents stored) {
        if (stored.size()
                > Math.min(Tuning.MOST_STORED_EVENT_BYTES, Runtime.getRuntime().maxMemory() / 16)) {
            return;
        }
        try (AtomicFile draft = new AtomicFile(file)) {
            try (OutputStream output =
                    new BufferedOutputStream(new QuickGzip(draft.output()), BUFFER)) {
                stored.writeTo(output, keyOf(settings, words));
            }
            draft.publish();
        } catch (IOException unwritable) {
            notices.debug("Cannot write " + file + ": " + unwritable);
        }
    }

    private boolean holds(
            CacheSettings settings, List<TestSetup> setups, StoredEvents.Basis basis) {
        return new Store(settings, module, notices).holdsOnly(basis.verdicts())
                && new Inputs(settings.root(), settings.rebuilt(), setups)
                        .changedSince(basis.inputs())
                        .isEmpty();
    }

    private static long keyOf(CacheSettings settings, List<Object> words) {
        return Hashes.ofAll(settings.environment(), Hashes.ofAll(words.toArray()));
    }
}
