package dev.mutastic.core.run;

import dev.mutastic.events.EventJson;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a module's runs note for the next one that has a budget. It only sets the order of the
 * mutants, so a file that is missing, damaged or unwritable does no harm.
 *
 * @param code a hash of the classes that {@code tried} is about
 * @param classes a hash of each class, from when all of its mutants last had a verdict
 * @param tried the fingerprints of the mutants that runs cut short have spent time on, the earliest
 *     first
 * @param judged those of them that got a verdict
 */
public record RunNotebook(
        long code, Map<String, Long> classes, List<String> tried, List<String> judged) {
    static final RunNotebook EMPTY = new RunNotebook(0, Map.of(), List.of(), List.of());

    public RunNotebook {
        classes = Map.copyOf(classes);
        tried = List.copyOf(tried);
        judged = List.copyOf(judged);
    }

    static RunNotebook read(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            return EventJson.readDocument(input, RunNotebook.class);
        } catch (IOException missingOrDamaged) {
            return EMPTY;
        }
    }

    void write(Path file, Notices notices) {
        try {
            AtomicFile.write(file, output -> EventJson.writeDocument(this, output));
        } catch (SetupException unwritable) {
            notices.debug(String.valueOf(unwritable.getMessage()));
        }
    }
}
