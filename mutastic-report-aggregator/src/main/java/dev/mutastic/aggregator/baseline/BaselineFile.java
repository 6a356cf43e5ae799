package dev.mutastic.aggregator.baseline;

import dev.mutastic.aggregator.store.CommittedFile;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.PastMutant;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.yaml.YamlFile;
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

    /**
     * Tells the mutants that the baseline has; empty if there is no file.
     *
     * @throws SetupException if the file is broken
     */
    public Optional<Predicate<MutantResult>> accepted() {
        return read().map(baseline -> mutant -> baseline.entries().containsKey(mutant.key()));
    }

    Optional<Baseline> read() {
        return YamlFile.read(path()).map(BaselineYaml::read);
    }

    /** Says whether the file changed. */
    boolean write(Baseline baseline) {
        return new CommittedFile(root, NAME).write(BaselineYaml.write(baseline));
    }
}
