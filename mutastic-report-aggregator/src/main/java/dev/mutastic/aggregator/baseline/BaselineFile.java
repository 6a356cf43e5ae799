package dev.mutastic.aggregator.baseline;

import dev.mutastic.aggregator.store.AtomicFile;
import dev.mutastic.core.model.PastMutant;
import dev.mutastic.core.model.SetupException;
import dev.mutastic.core.yaml.YamlFile;
import dev.mutastic.core.yaml.YamlText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A project's {@code .mutastic/baseline.yaml}. */
public record BaselineFile(Path root) {
    public static final String NAME = ".mutastic/baseline.yaml";

    public Path path() {
        return root.resolve(NAME);
    }

    /**
     * @throws SetupException if there is a file, and it is broken
     */
    public void check() {
        read();
    }

    /** The wanted entries; none if there is no file. */
    public List<PastMutant> withFingerprint(Predicate<String> wanted) {
        return read().stream()
                .flatMap(baseline -> baseline.entries().values().stream())
                .filter(entry -> wanted.test(entry.key().fingerprint()))
                .map(
                        entry ->
                                new PastMutant(
                                        "the baseline",
                                        entry.key().module(),
                                        entry.key().fingerprint(),
                                        entry.className(),
                                        entry.method(),
                                        0,
                                        entry.operator(),
                                        entry.change()))
                .toList();
    }

    Optional<Baseline> read() {
        return YamlFile.read(path()).map(BaselineYaml::read);
    }

    /** Says whether the file changed. */
    boolean write(Baseline baseline) {
        String text = BaselineYaml.write(baseline);
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > YamlText.MOST_BYTES) {
            throw new SetupException(
                    "The baseline would be over the limit of %s MB, so %s was left as it is.\nLeave out the code that is not worth testing, with mutastic.excludes."
                            .formatted(YamlText.MOST_BYTES >> 20, path()));
        }
        try {
            boolean exists = Files.exists(path());
            if (exists && holds(text)) {
                return false;
            }
            // A link stays a link.
            try (AtomicFile file = new AtomicFile(exists ? path().toRealPath() : path())) {
                file.output().write(bytes);
                file.publish();
            }
            return true;
        } catch (IOException e) {
            throw AtomicFile.cannotWrite(path(), e);
        }
    }

    /** Git may have checked it out with other line ends. */
    private boolean holds(String text) throws IOException {
        return new String(Files.readAllBytes(path()), StandardCharsets.UTF_8)
                .replace("\r\n", "\n")
                .equals(text);
    }
}
