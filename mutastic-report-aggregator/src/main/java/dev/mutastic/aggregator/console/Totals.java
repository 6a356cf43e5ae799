package dev.mutastic.aggregator.console;

import dev.mutastic.core.event.RunFinished;
import dev.mutastic.core.event.Tally;
import dev.mutastic.core.event.TestNames;
import dev.mutastic.core.model.SafeText;
import java.util.ArrayList;
import java.util.List;

/** The last lines of a run: the counts, the scores, and where the files are. */
record Totals(Console console) {
    List<String> of(RunFinished run) {
        Tally tally = run.tally();
        List<String> lines = new ArrayList<>(List.of(""));
        if (run.get(RunFinished.TESTS) == 0 && tally.noCoverage() > 0) {
            lines.add(
                    "No test ran, so no mutant is covered. Add a test, or check that `mvn test` runs some.");
        }
        List<String> flaky = run.get(RunFinished.FLAKY);
        if (!flaky.isEmpty()) {
            lines.add("Left out as flaky: " + SafeText.of(TestNames.inBrief(flaky, 5)));
        }
        lines.add(
                counts(tally)
                        + " ("
                        + Words.count(run.get(RunFinished.TESTS), "test")
                        + ", "
                        + Words.time(run.get(RunFinished.DURATION_MS))
                        + ")");
        lines.add(score(run));
        if (tally.covered() > 0) {
            lines.add(
                    "Covered score  "
                            + tally.coveredScore()
                            + "% ("
                            + tally.caught()
                            + " of the "
                            + tally.covered()
                            + " that tests reach)");
        }
        lines.add("Reports        " + SafeText.of(String.join(", ", run.get(RunFinished.REPORTS))));
        return lines;
    }

    private static String counts(Tally tally) {
        return Words.count(tally.total(), "mutant")
                + ": "
                + tally.caught()
                + " caught"
                + (tally.timeout() == 0 ? "" : " (" + tally.timeout() + " by timeout)")
                + ", "
                + tally.survived()
                + " missed, "
                + tally.noCoverage()
                + " not covered"
                + (tally.ignored() == 0 ? "" : ", " + tally.ignored() + " skipped");
    }

    private String score(RunFinished run) {
        Tally tally = run.tally();
        if (tally.scored() == 0) {
            return "Score          none, since every mutant was skipped";
        }
        String score =
                console.paint(Style.STRONG, "Score          " + tally.score() + "%")
                        + " ("
                        + tally.caught()
                        + " of "
                        + tally.scored()
                        + ")";
        int threshold = run.get(RunFinished.THRESHOLD);
        if (threshold == 0) {
            return score;
        }
        boolean passed = run.get(RunFinished.PASSED);
        return score
                + ", "
                + console.paint(
                        passed ? Style.GOOD : Style.BAD,
                        (passed ? "meets" : "below") + " the threshold of " + threshold + "%");
    }
}
