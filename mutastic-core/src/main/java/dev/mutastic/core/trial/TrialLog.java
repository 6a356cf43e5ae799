package dev.mutastic.core.trial;

import java.util.List;
import java.util.Locale;

/** With {@code -Dmutastic.trace}, writes a line to standard error for each trial. */
final class TrialLog {
    private static final boolean ON = Boolean.getBoolean("mutastic.trace");

    private TrialLog() {}

    static void note(int lane, Trial trial, Outcome outcome, long nanos) {
        if (!ON) {
            return;
        }
        int units = trial.selection().launches().stream().mapToInt(List::size).sum();
        System.err.printf(
                Locale.ROOT,
                "Worker %d, %s, %s%s, %s: %d tests in %.1f ms, %s%s%n",
                lane,
                trial.mutant() == Trial.CONTROL ? "control" : "mutant " + trial.mutant(),
                trial.freshness(),
                trial.options(),
                trial.selection().isSuite() ? "suite" : units + " units",
                outcome.result().testsRun,
                nanos / 1e6,
                outcome.failure()
                        .map(failure -> failure.kind + " in " + failure.test)
                        .orElse(outcome.passed() ? "passed" : "incomplete"),
                outcome.leftTraces()
                        ? ", left " + outcome.traces() + outcome.result().changedEnvironment
                        : "");
    }
}
