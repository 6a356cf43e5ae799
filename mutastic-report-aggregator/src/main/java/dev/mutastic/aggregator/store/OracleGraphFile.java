package dev.mutastic.aggregator.store;

import dev.mutastic.events.OracleGraph;
import dev.mutastic.events.model.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The {@code oracle-graph.json} of a folder of results. */
public record OracleGraphFile(Path folder) {
    public static final String NAME = "oracle-graph.json";

    public Path path() {
        return folder.resolve(NAME);
    }

    public void write(OracleGraph graph) {
        AtomicFile.write(path(), graph::writeTo);
    }

    /** Empty if it is missing or damaged: a shard's events may have been fetched without it. */
    public Optional<OracleGraph> read() {
        try (InputStream input = Files.newInputStream(path())) {
            return Optional.of(OracleGraph.read(input));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
