package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.report.ReportedMiss;
import dev.mutastic.aggregator.report.ReportedMiss.Standing;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.Span;
import java.util.List;

/** The lines of a log that the runner of GitHub Actions obeys. */
public final class WorkflowCommand {
    private static final String SPELT_OUT = "##\\u005b";

    private WorkflowCommand() {}

    /**
     * Text in which the runner finds no command. It takes {@code ::} for one after any white space
     * at the start of a line, and {@code ##[} anywhere, so one character of each is spelt out.
     */
    public static String disarm(String text) {
        StringBuilder safe = new StringBuilder(text.replace("##[", SPELT_OUT));
        for (int at = safe.indexOf("::"); at >= 0; at = safe.indexOf("::", at + 1)) {
            if (startsLine(safe, at)) {
                safe.replace(at, at + 1, "\\u003a");
            }
        }
        return safe.toString();
    }

    static String annotation(ReportedMiss finding) {
        String level = finding.covered() ? "warning" : "notice";
        Span span = finding.mutant().location().span();
        String place = "line=" + finding.line();
        if (span != null) {
            place = "line=" + span.start().line() + ",endLine=" + span.end().line();
            // The runner drops the columns of a range of several lines.
            if (span.start().line() == span.end().line()) {
                place += ",col=" + span.start().column() + ",endColumn=" + span.end().column();
            }
        }
        return "::"
                + (finding.standing() == Standing.NEW ? "error" : level)
                + (" file=" + property(finding.path()) + "," + place)
                + (",title=" + property(finding.title() + " " + finding.mutant().id()))
                + ("::" + data(finding.message()));
    }

    static String failure(String message) {
        return "::error title=Mutastic::"
                + data(message.lines().limit(20).map(ReportedMiss::brief).toList());
    }

    private static String data(List<String> safeLines) {
        return String.join("\n", safeLines)
                .replace("%", "%25")
                .replace("\n", "%0A")
                .replace("##[", SPELT_OUT);
    }

    private static String property(String text) {
        return data(List.of(SafeText.of(text))).replace(":", "%3A").replace(",", "%2C");
    }

    private static boolean startsLine(CharSequence text, int index) {
        for (int at = index - 1; at >= 0; at--) {
            char c = text.charAt(at);
            if (c == '\n' || c == '\r') {
                return true;
            }
            if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
                return false;
            }
        }
        return true;
    }
}
