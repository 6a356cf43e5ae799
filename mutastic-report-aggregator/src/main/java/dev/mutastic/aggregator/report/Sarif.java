package dev.mutastic.aggregator.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutastic.aggregator.report.ReportedMiss.Standing;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.Span;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@code mutastic.sarif}: a result for each uncaught mutant, and a rule for each operator.
 */
public final class Sarif implements ReportWriter {
    public static final String FILE_NAME = "mutastic.sarif";

    /** GitHub's code scanning keeps this many, and refuses a run with five times as many. */
    private static final int MOST_RESULTS = 5_000;

    private final RunStarted started;
    private final Shortlist shortlist;
    private final Sources sources;
    private final JsonGenerator json;

    public Sarif(ReportInput input, OutputStream output) throws IOException {
        this.started = input.run().started();
        this.shortlist = Shortlist.ofMutants(input, MOST_RESULTS);
        this.sources = input.sources();
        this.json = JsonOutput.to(output);
    }

    @Override
    public void add(MutatedFile file) {
        shortlist.add(file);
    }

    @Override
    public void finish() throws IOException {
        List<ReportedMiss> findings = shortlist.findings();
        json.writeStartObject();
        json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
        json.writeStringField("version", "2.1.0");
        json.writeArrayFieldStart("runs");
        json.writeStartObject();
        tool(findings);
        json.writeStringField("columnKind", "utf16CodeUnits");
        json.writeArrayFieldStart("results");
        Map<ReportedMiss, String> lineHashes = lineHashes(findings);
        for (ReportedMiss finding : findings) {
            result(finding, lineHashes.get(finding));
        }
        json.writeEndArray();
        json.writeObjectFieldStart("properties");
        json.writeNumberField("resultsLeftOut", shortlist.leftOut());
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndArray();
        JsonOutput.end(json);
    }

    private void tool(List<ReportedMiss> findings) throws IOException {
        Set<String> operators = new TreeSet<>();
        for (ReportedMiss finding : findings) {
            operators.add(finding.mutant().get(MutantResult.OPERATOR));
        }
        json.writeObjectFieldStart("tool");
        json.writeObjectFieldStart("driver");
        json.writeStringField("name", "Mutastic");
        List<RunIdentity> identities = started.identities();
        if (!identities.isEmpty()) {
            json.writeStringField("version", identities.get(0).version());
        }
        json.writeArrayFieldStart("rules");
        for (String operator : operators) {
            json.writeStartObject();
            json.writeStringField("id", operator);
            text(
                    "shortDescription",
                    "No test catches a " + ReportedMiss.brief(operator) + " mutant");
            text("fullDescription", "Mutastic changed the code here, and no test failed.");
            text(
                    "help",
                    "Add or strengthen a test so that it fails with this change. If none can, give"
                            + " the reason to the goal mutastic:ignore.");
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
    }

    /** Each file is read once. One that cannot be read has no hashes. */
    private Map<ReportedMiss, String> lineHashes(List<ReportedMiss> findings) {
        Map<ReportedMiss, String> hashes = new IdentityHashMap<>();
        findings.stream()
                .collect(Collectors.groupingBy(finding -> finding.mutant().location().file()))
                .forEach(
                        (file, inFile) -> {
                            List<String> lines =
                                    sources.has(file)
                                            ? LineHashes.of(sources.bytesOf(file))
                                            : List.of();
                            inFile.stream()
                                    .filter(finding -> startLine(finding) <= lines.size())
                                    .forEach(
                                            finding ->
                                                    hashes.put(
                                                            finding,
                                                            lines.get(startLine(finding) - 1)));
                        });
        return hashes;
    }

    private static int startLine(ReportedMiss finding) {
        Span span = finding.mutant().location().span();
        return span == null ? finding.line() : Math.max(1, span.start().line());
    }

    private void result(ReportedMiss finding, @Nullable String lineHash) throws IOException {
        MutantResult mutant = finding.mutant();
        json.writeStartObject();
        json.writeStringField("ruleId", mutant.get(MutantResult.OPERATOR));
        json.writeStringField("level", levelOf(finding));
        text("message", literal(String.join("\n", finding.message())));
        json.writeArrayFieldStart("locations");
        location(finding);
        json.writeEndArray();
        String fingerprint = mutant.get(MutantResult.FINGERPRINT);
        String module = mutant.get(MutantResult.MODULE);
        json.writeObjectFieldStart("partialFingerprints");
        if (lineHash != null) {
            json.writeStringField("primaryLocationLineHash", lineHash);
        }
        json.writeStringField(
                "mutastic/v1", module == null ? fingerprint : fingerprint + "@" + module);
        json.writeEndObject();
        if (finding.standing() != Standing.NOT_COMPARED) {
            json.writeStringField(
                    "baselineState", finding.standing() == Standing.NEW ? "new" : "unchanged");
        }
        json.writeObjectFieldStart("properties");
        json.writeStringField("id", mutant.id());
        json.writeStringField("status", finding.covered() ? "Survived" : "NoCoverage");
        json.writeEndObject();
        json.writeEndObject();
    }

    private void location(ReportedMiss finding) throws IOException {
        json.writeStartObject();
        json.writeObjectFieldStart("physicalLocation");
        json.writeObjectFieldStart("artifactLocation");
        json.writeStringField(
                "uri",
                URLEncoder.encode(finding.path(), StandardCharsets.UTF_8)
                        .replace("+", "%20")
                        .replace("%2F", "/"));
        json.writeStringField("uriBaseId", "%SRCROOT%");
        json.writeEndObject();
        json.writeObjectFieldStart("region");
        Span span = finding.mutant().location().span();
        json.writeNumberField("startLine", startLine(finding));
        if (span != null) {
            json.writeNumberField("startColumn", span.start().column());
            json.writeNumberField("endLine", span.end().line());
            json.writeNumberField("endColumn", span.end().column());
        }
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndObject();
    }

    private static String levelOf(ReportedMiss finding) {
        return switch (finding.standing()) {
            case NEW -> "error";
            case NOT_COMPARED -> finding.covered() ? "warning" : "note";
            case ACCEPTED -> "note";
        };
    }

    /** In a message, braces mark a placeholder and {@code [words](target)} is a link. */
    private static String literal(String text) {
        String plain = text.replace("{", "{{").replace("}", "}}");
        return plain.contains("](")
                ? plain.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
                : plain;
    }

    private void text(String name, String text) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeStringField("text", text);
        json.writeEndObject();
    }
}
