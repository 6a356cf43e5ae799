package dev.mutastic.aggregator.console;

import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.Fence;
import dev.mutastic.events.model.SafeText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How many tests check a computed value, and which do not. */
public final class OracleNotes {
    private static final int IN_A_RUN = 5;

    private OracleNotes() {}

    /** The answer of the goal {@code oracles}, which names every weak test. */
    public static void show(OracleTotals totals, Path graph, Console console, boolean forAgent) {
        Console output = forAgent ? console.plain() : console;
        List<String> lines = new ArrayList<>(lines(totals, Integer.MAX_VALUE, output));
        lines.add("Graph: " + SafeText.of(console.nameOf(graph)));
        output.print(forAgent ? Fence.around(lines) : lines);
    }

    static List<String> of(RunFinished run, Console console) {
        OracleTotals totals = run.get(RunFinished.ORACLES);
        return totals == null || totals.tests() == 0
                ? List.of()
                : Stream.concat(Stream.of(""), lines(totals, IN_A_RUN, console).stream()).toList();
    }

    private static List<String> lines(OracleTotals totals, int most, Console console) {
        String title = console.paint(Style.NOTE, "ORACLES");
        Double coverage = totals.coverage();
        List<String> lines = new ArrayList<>();
        lines.add(
                coverage == null
                        ? title
                                + (totals.tests() == 0
                                        ? " there is no test to grade"
                                        : " no test could be graded")
                        : "%s oracle coverage %s%%: a computed value is checked by %s of %s"
                                .formatted(
                                        title,
                                        coverage.intValue(),
                                        totals.strong(),
                                        ConsoleWords.count(totals.graded(), "test")));
        name(totals.noneTests(), "with no assertion that can fail", most, lines, console);
        name(totals.constantTests(), "with assertions on constants only", most, lines, console);
        name(
                totals.unknownTests(),
                "of unknown grade, which Mutastic cannot read",
                most,
                lines,
                console);
        return lines;
    }

    private static void name(
            List<String> tests, String fault, int most, List<String> lines, Console console) {
        if (tests.isEmpty()) {
            return;
        }
        lines.add("  " + ConsoleWords.count(tests.size(), "test") + " " + fault);
        tests.stream()
                .limit(most)
                .forEachOrdered(
                        test -> lines.add("    " + SafeText.of(TestNames.withoutPackage(test))));
        if (tests.size() > most) {
            lines.add(
                    "    ... and "
                            + (tests.size() - most)
                            + console.tool().say(" more, which {ORACLES} lists"));
        }
    }
}
