package dev.mutastic.aggregator.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.RunFinished;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes the run's phases, and each source file's timings with the threshold that judged them. */
public final class Telemetry {
    public static final String JSON_NAME = "telemetry.json";
    public static final String CSV_NAME = "telemetry.csv";

    /** A spreadsheet runs a cell that starts so as a formula, even a quoted one. */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|\\s*[=+@\\-]");

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]");

    private Telemetry() {}

    /**
     * @param reportsMs what writing the other files took
     */
    public static void writeJson(RecordedRun run, long reportsMs, OutputStream output)
            throws IOException {
        ObjectMapper json = JsonBinding.mapper();
        ObjectNode telemetry =
                json.createObjectNode()
                        .put("schema", "mutastic.telemetry/v1")
                        .put("tailThreshold", threshold(run))
                        .put("durationMs", run.finished().get(RunFinished.DURATION_MS));
        ObjectNode phases = telemetry.putObject("phases");
        Optional.ofNullable(run.finished().get(RunFinished.PHASES))
                .map(json::<ObjectNode>valueToTree)
                .ifPresent(phases::setAll);
        phases.put("reportsMs", reportsMs);
        Optional.ofNullable(run.finished().get(RunFinished.PHASE_TIMINGS))
                .ifPresent(total -> telemetry.putPOJO("phaseTimings", total));
        ArrayNode files = telemetry.putArray("files");
        run.timings()
                .forEach(
                        (file, timings) ->
                                files.addObject()
                                        .put("file", file)
                                        .setAll(json.<ObjectNode>valueToTree(timings)));
        json.writeValue(output, telemetry);
        output.write('\n');
    }

    public static void writeCsv(RecordedRun run, OutputStream output) throws IOException {
        row(
                output,
                "file",
                "mainLoopMs",
                "survivorTailMs",
                "tailFraction",
                "tailDominated",
                "tailThreshold");
        for (Map.Entry<String, PhaseTimings> file : run.timings().entrySet()) {
            PhaseTimings timings = file.getValue();
            row(
                    output,
                    text(file.getKey()),
                    Long.toString(timings.mainLoopMs()),
                    Long.toString(timings.survivorTailMs()),
                    decimal(timings.tailFraction()),
                    Boolean.toString(timings.tailDominated()),
                    decimal(threshold(run)));
        }
    }

    private static double threshold(RecordedRun run) {
        return Objects.requireNonNullElse(
                run.finished().get(RunFinished.TAIL_THRESHOLD), PhaseTimings.USUAL_THRESHOLD);
    }

    private static void row(OutputStream output, String... cells) throws IOException {
        output.write((String.join(",", cells) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static String text(String text) {
        String inert = FORMULA.matcher(text).lookingAt() ? "'" + text : text;
        return NEEDS_QUOTES.matcher(inert).find() ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }

    private static String decimal(double number) {
        return BigDecimal.valueOf(number).toPlainString();
    }
}
