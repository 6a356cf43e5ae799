package dev.mutastic.core.incremental.impact;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Where a suite's coverage is kept: JSON in gzip, whose checksum shows any damage. */
public record CoverageFile(Path path) {
    private static final int BUFFER = 1 << 16;
    private static final ObjectMapper JSON =
            new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    /**
     * The name holds the version of the format, and of the hashes.
     *
     * @param root the project's topmost folder, whose state is hidden from git and kept by CI
     */
    public static CoverageFile of(Path root, ModuleLayout layout, TestSetup setup) {
        String name = "coverage-2-" + Sha.of(List.of(layout.id(), setup.name())) + ".json.gz";
        return new CoverageFile(root.resolve(".mutastic/state/cache").resolve(name));
    }

    /** Empty if there is none, or it is damaged. */
    public Optional<StoredCoverage> read() {
        try (InputStream file = Files.newInputStream(path);
                InputStream input = new GZIPInputStream(file, BUFFER)) {
            return Optional.ofNullable(JSON.readValue(input.readAllBytes(), PackedCoverage.class))
                    .map(PackedCoverage::unpack);
        } catch (IOException unusable) {
            return Optional.empty();
        }
    }

    /** A reader sees the old file or the new one, never a part. */
    public void write(StoredCoverage coverage) throws IOException {
        Files.createDirectories(path.toAbsolutePath().resolveSibling(""));
        Path draft = path.resolveSibling(UUID.randomUUID() + ".tmp");
        try {
            try (OutputStream output = new GZIPOutputStream(Files.newOutputStream(draft), BUFFER)) {
                JSON.writeValue(output, PackedCoverage.of(coverage));
            }
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
