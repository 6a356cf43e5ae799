package dev.mutastic.maven.it;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Holds the files of a run to their schemas. */
final class OutputSchemas {
    private OutputSchemas() {}

    static List<String> faults(Path schemas, Path results) throws IOException {
        return Stream.of(
                        faults(
                                schemas.resolve("oracle-graph.schema.json"),
                                List.of(Files.readString(results.resolve("oracle-graph.json")))),
                        faults(
                                schemas.resolve("events.schema.json"),
                                Files.readAllLines(results.resolve("events.jsonl"))),
                        faults(
                                schemas.resolve("mutation.schema.json"),
                                List.of(Files.readString(results.resolve("mutation.json")))),
                        faults(
                                schemas.resolve("sarif.schema.json"),
                                List.of(Files.readString(results.resolve("mutastic.sarif")))))
                .flatMap(faults -> faults)
                .toList();
    }

    static Stream<String> faults(Path schemaFile, List<String> documents) throws IOException {
        Schema schema =
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(Files.readString(schemaFile));
        return documents.stream()
                .flatMap(document -> schema.validate(document, InputFormat.JSON).stream())
                .map(error -> schemaFile.getFileName() + ": " + error);
    }
}
