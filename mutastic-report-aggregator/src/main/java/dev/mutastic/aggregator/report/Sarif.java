package dev.mutastic.aggregator.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mutastic.aggregator.report.ReportedMiss.Standing;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.BuildTool;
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
    private final RunFinished finished;
    private final Shortlist shortlist;
    private final Sources sources;
    private final BuildTool tool;
    private final OutputStream output;

    public Sarif(ReportInput input, OutputStream output) {
        this.started = input.run().started();
        this.finished = input.run().finished();
        this.shortlist = Shortlist.ofMutants(input, MOST_RESULTS);
        this.sources = input.sources();
        this.tool = input.tool();
        this.output = output;
    }

    @Override
    public void add(MutatedFile file) {
        shortlist.add(file);
    }

    @Override
    public void finish() throws IOException {
        Shortlist.Chosen chosen = shortlist.choose();
        List<ReportedMiss> findings = chosen.findings();
        ObjectNode log =
                JsonBinding.mapper()
                        .createObjectNode()
                        .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
                        .put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject();
        driver(run.putObject("tool").putObject("driver"), findings);
        ArrayNode results = run.put("columnKind", "utf16CodeUnits").putArray("results");
        Map<ReportedMiss, String> lineHashes = lineHashes(findings);
        findings.forEach(finding -> result(results.addObject(), finding, lineHashes.get(finding)));
        ObjectNode properties = run.putObject("properties").put("resultsLeftOut", chosen.leftOut());
        finished.partialNote()
                .ifPresent(
                        note -> {
                            properties.put("unjudged", finished.unjudged());
                            run.putArray("invocations")
                                    .addObject()
                                    .put("executionSuccessful", false)
                                    .putArray("toolExecutionNotifications")
                                    .addObject()
                                    .put("level", "warning")
                                    .putObject("message")
                                    .put("text", note);
                        });
        JsonBinding.mapper().writeValue(output, log);
        output.write('\n');
    }

    private void driver(ObjectNode driver, List<ReportedMiss> findings) {
        Set<String> operators = new TreeSet<>();
        findings.forEach(finding -> operators.add(finding.mutant().get(MutantResult.OPERATOR)));
        driver.put("name", "Mutastic");
        started.identities().stream()
                .findFirst()
                .ifPresent(run -> driver.put("version", run.version()));
        ArrayNode rules = driver.putArray("rules");
        for (String operator : operators) {
            ObjectNode rule = rules.addObject().put("id", operator);
            rule.putObject("shortDescription")
                    .put("text", "No test catches a " + ReportedMiss.brief(operator) + " mutant");
            rule.putObject("fullDescription")
                    .put("text", "Mutastic changed the code here, and no test failed.");
            rule.putObject("help")
                    .put(
                            "text",
                            tool.say(
                                    "Add or strengthen a test so that it fails with this change. If none can, give the reason to the {GOAL} {IGNORE}."));
        }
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

    private static void result(ObjectNode result, ReportedMiss finding, @Nullable String lineHash) {
        MutantResult mutant = finding.mutant();
        result.put("ruleId", mutant.get(MutantResult.OPERATOR)).put("level", levelOf(finding));
        result.putObject("message").put("text", literal(String.join("\n", finding.message())));
        location(result.putArray("locations").addObject().putObject("physicalLocation"), finding);
        String fingerprint = mutant.get(MutantResult.FINGERPRINT);
        String module = mutant.get(MutantResult.MODULE);
        ObjectNode fingerprints = result.putObject("partialFingerprints");
        if (lineHash != null) {
            fingerprints.put("primaryLocationLineHash", lineHash);
        }
        fingerprints.put("mutastic/v1", module == null ? fingerprint : fingerprint + "@" + module);
        if (finding.standing() != Standing.NOT_COMPARED) {
            result.put("baselineState", finding.standing() == Standing.NEW ? "new" : "unchanged");
        }
        result.putObject("properties").put("id", mutant.id()).putPOJO("status", mutant.status());
    }

    private static void location(ObjectNode location, ReportedMiss finding) {
        String uri =
                URLEncoder.encode(finding.path(), StandardCharsets.UTF_8)
                        .replace("+", "%20")
                        .replace("%2F", "/");
        location.putObject("artifactLocation").put("uri", uri).put("uriBaseId", "%SRCROOT%");
        ObjectNode region = location.putObject("region").put("startLine", startLine(finding));
        Span span = finding.mutant().location().span();
        if (span != null) {
            region.put("startColumn", span.start().column())
                    .put("endLine", span.end().line())
                    .put("endColumn", span.end().column());
        }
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
}
