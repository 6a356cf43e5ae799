package dev.mutastic.core.cache;

import java.io.BufferedOutputStream;
import java.util.zip.Deflater;
import dev.mutastic.core.model.Notices;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Keeps a module's transcript beside its verdicts, in gzip, whose checksum shows any damage. It
 * only saves time, so no trouble with it is worth a warning.
 */
public final class TranscriptFile {
    private static final int BUFFER = 1 << 16;
    private static final long MOST_BYTES = 64L << 20;

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream output) throws IOException {
            super(output, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }

    private final CacheSettings settings;
    private final Store store;
    private final Path file;
    private final Notices notices;

    public TranscriptFile(CacheSettings settings, String module, Notices notices) {
        this.settings = settings;
        this.store = new Store(settings, module, notices);
        this.file = store.beside("events.gz");
        this.notices = notices;
    }

    public boolean exists() {
        return Files.exists(file);
    }

    /** Empty unless the words, the stored verdicts and the tests' files are as they were. */
    public Optional<Transcript> read(List<Object> words) {
        try (InputStream bytes = Files.newInputStream(file);
                InputStream input = new GZIPInputStream(bytes, BUFFER)) {
            return Transcript.of(input.readAllBytes(), keyOf(words))
                    .filter(transcript -> holds(transcript.basis()));
        } catch (NoSuchFileException none) {
            return Optional.empty();
        } catch (IOException damaged) {
            notices.debug("The events in " + file + " are dropped: " + damaged);
            file.toFile().delete();
            return Optional.empty();
        }
    }

    /** Replaces the file at one stroke, unless reading it whole might exhaust the heap. */
    public void write(List<Object> words, Transcript transcript) {
        if (transcript.size() > Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 16)) {
            return;
        }
        Path draft = store.beside(UUID.randomUUID() + ".tmp");
        try {
            try (OutputStream bytes = Files.newOutputStream(draft);
                    OutputStream output = new BufferedOutputStream(new QuickGzip(bytes), BUFFER)) {
                transcript.writeTo(output, keyOf(words));
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException unwritable) {
            notices.debug("Cannot write " + file + ": " + unwritable);
            draft.toFile().delete();
        }
    }

    private boolean holds(Transcript.Basis basis) {
        return store.holdsOnly(basis.verdicts())
                && basis.contents() == Inputs.hashOfFiles(settings.root(), basis.files());
    }

    private long keyOf(List<Object> words) {
        return Hashes.ofAll(settings.environment(), Hashes.ofAll(words.toArray()));
    }
}
