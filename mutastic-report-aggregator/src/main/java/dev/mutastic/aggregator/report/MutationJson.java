package dev.mutastic.aggregator.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.Span;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes {@code mutation.json}, in the report format that mutation tools share. */
public final class MutationJson implements ReportWriter {
    public static final String FILE_NAME = "mutation.json";

    // A viewer colours a score red below the low mark, and green from the high one.
    private static final int USUAL_LOW = 60;
    private static final int USUAL_HIGH = 80;

    private record Thresholds(int high, int low) {}

    private record FileEntry(
            String language,
            String source,
            @Nullable PhaseTimings phaseTimings,
            List<MutantEntry> mutants) {}

    private record MutantEntry(
            String id,
            String mutatorName,
            String description,
            @Nullable String replacement,
            Span location,
            Status status,
            @Nullable String statusReason,
            List<String> coveredBy,
            @Nullable List<String> killedBy,
            @Nullable Boolean flaky,
            int testsCompleted,
            long duration) {}

    private record TestEntry(String id, String name) {}

    private record TestFile(List<TestEntry> tests) {}

    private final RecordedRun run;
    private final JsonGenerator json;
    private final Map<String, String> testIds = new HashMap<>();
    private final Set<String> mutantIds = new HashSet<>();

    public MutationJson(ReportInput input, OutputStream output) throws IOException {
        this.run = input.run();
        this.json = JsonBinding.writingTo(output);
        int threshold = run.finished().get(RunFinished.THRESHOLD);
        json.writeStartObject();
        json.writeStringField("schemaVersion", "2");
        json.writePOJOField("framework", Map.of("name", "Mutastic"));
        json.writePOJOField(
                "thresholds",
                new Thresholds(
                        Math.max(threshold, USUAL_HIGH), threshold > 0 ? threshold : USUAL_LOW));
        Optional<String> partial = run.finished().partialNote();
        if (partial.isPresent()) {
            json.writeStringField("partial", partial.get());
            json.writeNumberField("unjudged", run.finished().unjudged());
        }
        json.writeObjectFieldStart("files");
    }

    @Override
    public void finish() throws IOException {
        json.writeEndObject();
        json.writePOJOField("testFiles", testFiles());
        json.writeEndObject();
        json.writeRaw('\n');
        json.close();
    }

    @Override
    public void add(MutatedFile mutated) throws IOException {
        String file = mutated.name();
        List<String> lines = mutated.source().lines().toList();
        json.writePOJOField(
                file,
                new FileEntry(
                        file.endsWith(".kt") ? "kotlin" : "java",
                        mutated.source(),
                        run.timings().get(file),
                        mutated.mutants().stream().map(mutant -> entry(mutant, lines)).toList()));
    }

    private MutantEntry entry(MutantResult mutant, List<String> lines) {
        Span exact = mutant.location().span();
        String caughtBy = mutant.get(MutantResult.CAUGHT_BY);
        return new MutantEntry(
                uniqueId(mutant),
                mutant.get(MutantResult.OPERATOR),
                mutant.mutation().description(),
                // A viewer puts the replacement in place of the location, so a whole line gets
                // none.
                exact == null ? null : mutant.mutation().replacement(),
                exact == null ? Span.wholeLine(mutant.location().line(), lines) : exact,
                mutant.status(),
                mutant.get(MutantResult.STATUS_REASON),
                ids(mutant.coveredBy()),
                caughtBy == null
                        ? null
                        : ids(
                                Objects.requireNonNullElse(
                                        mutant.get(MutantResult.CAUGHT_BY_ALL), List.of(caughtBy))),
                mutant.isFlaky() ? true : null,
                mutant.get(MutantResult.TESTS_RUN),
                mutant.get(MutantResult.DURATION_MS));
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

    private List<String> ids(List<String> tests) {
        return tests.stream()
                .map(
                        test ->
                                testIds.computeIfAbsent(
                                        test, next -> Integer.toString(testIds.size())))
                .toList();
    }

    /** Events name tests' classes but not their files, so each class stands for a file. */
    private Map<String, TestFile> testFiles() {
        Map<String, TestFile> files = new TreeMap<>();
        new TreeMap<>(testIds)
                .forEach(
                        (test, id) ->
                                files.computeIfAbsent(
                                                TestNames.classOf(test),
                                                first -> new TestFile(new ArrayList<>()))
                                        .tests()
                                        .add(new TestEntry(id, test)));
        return files;
    }
}
