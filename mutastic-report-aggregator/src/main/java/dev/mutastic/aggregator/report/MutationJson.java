package dev.mutastic.aggregator.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.Span;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes {@code mutation.json}, in the report format that mutation tools share. */
public final class MutationJson implements ReportWriter {
    public static final String FILE_NAME = "mutation.json";

    // A viewer colours a score red below the low mark, and green from the high one.
    private static final int USUAL_LOW = 60;
    private static final int USUAL_HIGH = 80;

    private final RecordedRun run;
    private final JsonGenerator json;
    private final Map<String, String> testIds = new HashMap<>();
    private final Set<String> mutantIds = new HashSet<>();

    public MutationJson(ReportInput input, OutputStream output) throws IOException {
        this.run = input.run();
        this.json = JsonOutput.to(output);
        int threshold = run.finished().get(RunFinished.THRESHOLD);
        json.writeStartObject();
        json.writeStringField("schemaVersion", "2");
        json.writeObjectFieldStart("framework");
        json.writeStringField("name", "Mutastic");
        json.writeEndObject();
        json.writeObjectFieldStart("thresholds");
        json.writeNumberField("high", Math.max(threshold, USUAL_HIGH));
        json.writeNumberField("low", threshold > 0 ? threshold : USUAL_LOW);
        json.writeEndObject();
        json.writeObjectFieldStart("files");
    }

    @Override
    public void finish() throws IOException {
        json.writeEndObject();
        testFiles();
        JsonOutput.end(json);
    }

    @Override
    public void add(MutatedFile mutated) throws IOException {
        String file = mutated.name();
        String source = mutated.source();
        PhaseTimings timings = run.timings().get(file);
        List<String> lines = source.lines().toList();
        json.writeObjectFieldStart(file);
        json.writeStringField("language", file.endsWith(".kt") ? "kotlin" : "java");
        json.writeStringField("source", source);
        if (timings != null) {
            Telemetry.writeTimings(json, timings);
        }
        json.writeArrayFieldStart("mutants");
        for (MutantResult mutant : mutated.mutants()) {
            mutant(mutant, lines);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void mutant(MutantResult mutant, List<String> lines) throws IOException {
        Span exact = mutant.location().span();
        Span span = exact != null ? exact : wholeLine(mutant.location().line(), lines);
        String caughtBy = mutant.get(MutantResult.CAUGHT_BY);
        json.writeStartObject();
        json.writeStringField("id", uniqueId(mutant));
        json.writeStringField("mutatorName", mutant.get(MutantResult.OPERATOR));
        json.writeStringField("description", mutant.mutation().description());
        // A viewer puts the replacement in place of the location, so a whole line gets none.
        optional("replacement", exact == null ? null : mutant.mutation().replacement());
        json.writeObjectFieldStart("location");
        position("start", span.start());
        position("end", span.end());
        json.writeEndObject();
        json.writeStringField("status", EventJson.nameOf(mutant.status()));
        optional("statusReason", mutant.get(MutantResult.STATUS_REASON));
        tests("coveredBy", mutant.coveredBy());
        if (caughtBy != null) {
            tests(
                    "killedBy",
                    Objects.requireNonNullElse(
                            mutant.get(MutantResult.CAUGHT_BY_ALL), List.of(caughtBy)));
        }
        if (Boolean.TRUE.equals(mutant.get(MutantResult.FLAKY))) {
            json.writeBooleanField("flaky", true);
        }
        json.writeNumberField("testsCompleted", mutant.get(MutantResult.TESTS_RUN));
        json.writeNumberField("duration", mutant.get(MutantResult.DURATION_MS));
        json.writeEndObject();
    }

    /** Short ids can collide, and modules that have the same class have the same fingerprints. */
    private String uniqueId(MutantResult mutant) {
        String fingerprint = mutant.get(MutantResult.FINGERPRINT);
        if (mutantIds.add(mutant.id())) {
            return mutant.id();
        }
        return mutantIds.add(fingerprint)
                ? fingerprint
                : fingerprint + "@" + mutant.get(MutantResult.MODULE);
    }

    private static Span wholeLine(int line, List<String> lines) {
        int length = line <= lines.size() ? lines.get(line - 1).length() : 0;
        return new Span(
                new Span.Position(line, 1), new Span.Position(line, Math.max(length, 1) + 1));
    }

    private void tests(String name, List<String> tests) throws IOException {
        json.writeArrayFieldStart(name);
        for (String test : tests) {
            json.writeString(
                    testIds.computeIfAbsent(test, next -> Integer.toString(testIds.size())));
        }
        json.writeEndArray();
    }

    /** Events name tests' classes but not their files, so each class stands for a file. */
    private void testFiles() throws IOException {
        Map<String, List<String>> byClass =
                testIds.keySet().stream()
                        .sorted()
                        .collect(
                                Collectors.groupingBy(
                                        TestNames::classOf, TreeMap::new, Collectors.toList()));
        json.writeObjectFieldStart("testFiles");
        for (Map.Entry<String, List<String>> testClass : byClass.entrySet()) {
            json.writeObjectFieldStart(testClass.getKey());
            json.writeArrayFieldStart("tests");
            for (String test : testClass.getValue()) {
                json.writeStartObject();
                json.writeStringField("id", testIds.get(test));
                json.writeStringField("name", test);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void position(String name, Span.Position position) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("line", position.line());
        json.writeNumberField("column", position.column());
        json.writeEndObject();
    }

    private void optional(String name, @Nullable String value) throws IOException {
        if (value != null) {
            json.writeStringField(name, value);
        }
    }
}
