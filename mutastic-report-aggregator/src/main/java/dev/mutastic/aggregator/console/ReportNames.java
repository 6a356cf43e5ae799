package dev.mutastic.aggregator.console;

import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.SafeText;
import java.util.List;

/** Tells people where a run's files are. They share one folder. */
final class ReportNames {
    private ReportNames() {}

    /** The page; or, without one, the events. */
    static String toOpen(RunFinished run) {
        List<String> files = run.get(RunFinished.REPORTS);
        return SafeText.of(
                files.stream()
                        .filter(file -> file.endsWith(".html"))
                        .findFirst()
                        .orElse(files.get(0)));
    }

    static List<String> lines(RunFinished run) {
        String first = toOpen(run);
        List<String> others =
                run.get(RunFinished.REPORTS).stream()
                        .map(SafeText::of)
                        .filter(file -> !file.equals(first))
                        .map(file -> file.substring(file.lastIndexOf('/') + 1))
                        .toList();
        String line = "Reports        " + first;
        return others.isEmpty()
                ? List.of(line)
                : List.of(line, "  beside it    " + String.join(", ", others));
    }
}
