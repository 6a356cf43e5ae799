package dev.mutastic.aggregator.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.Phases;
import dev.mutastic.events.RunFinished;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the run's phases, and each source file's timings with the threshold that judged them. */
public final class Telemetry {
    public static final String JSON_NAME = "telemetry.json";
    public static final String CSV_NAME = "telemetry.csv";

    private static final double USUAL_THRESHOLD = 0.5;

    /** A spreadsheet runs a cell that starts so as a formula, even a quoted one. */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|\\s*[=+@\\-]");

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]");

    private Telemetry() {}

    /**
     * @param reportsMs what writing the other files took
     */
    public static void writeJson(RecordedRun run, long reportsMs, OutputStream output)
            throws IOException {
        try (JsonGenerator json = JsonOutput.to(output)) {
            json.writeStartObject();
            json.writeStringField("schema", "mutastic.telemetry/v1");
            json.writeNumberField("tailThreshold", threshold(run));
            json.writeNumberField("durationMs", run.finished().get(RunFinished.DURATION_MS));
            writePhases(json, run.finished().get(RunFinished.PHASES), reportsMs);
            PhaseTimings total = run.finished().get(RunFinished.PHASE_TIMINGS);
            if (total != null) {
                writeTimings(json, total);
            }
            json.writeArrayFieldStart("files");
            for (Map.Entry<String, PhaseTimings> file : run.timings().entrySet()) {
                json.writeStartObject();
                json.writeStringField("file", file.getKey());
                writeFields(json, file.getValue());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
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

    static void writeTimings(JsonGenerator json, PhaseTimings timings) throws IOException {
        json.writeObjectFieldStart("phaseTimings");
        writeFields(json, timings);
        json.writeEndObject();
    }

    private static void writePhases(JsonGenerator json, @Nullable Phases phases, long reportsMs)
            throws IOException {
        json.writeObjectFieldStart("phases");
        if (phases != null) {
            json.writeNumberField("startUpMs", phases.startUpMs());
            json.writeNumberField("analysisMs", phases.analysisMs());
            json.writeNumberField("coverageMs", phases.coverageMs());
            json.writeNumberField("mutantsMs", phases.mutantsMs());
            json.writeNumberField("caughtMs", phases.caughtMs());
            json.writeNumberField("missedMs", phases.missedMs());
            json.writeNumberField("timedOutMs", phases.timedOutMs());
            json.writeNumberField("freshStateMs", phases.freshStateMs());
        }
        json.writeNumberField("reportsMs", reportsMs);
        json.writeEndObject();
    }

    private static void writeFields(JsonGenerator json, PhaseTimings timings) throws IOException {
        json.writeNumberField("mainLoopMs", timings.mainLoopMs());
        json.writeNumberField("survivorTailMs", timings.survivorTailMs());
        json.writeNumberField("tailFraction", timings.tailFraction());
        json.writeBooleanField("tailDominated", timings.tailDominated());
    }

    private static double threshold(RecordedRun run) {
        return Objects.requireNonNullElse(
                run.finished().get(RunFinished.TAIL_THRESHOLD), USUAL_THRESHOLD);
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
