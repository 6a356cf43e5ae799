package dev.mutastic.aggregator.console;

import dev.mutastic.events.RunEstimated;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What a run will cost, in words. */
public record EstimateView(Console console) {
    /** The answer of the goal {@code estimate}. */
    public List<String> lines(RunEstimated run) {
        List<String> lines = new ArrayList<>();
        lines.add(
                "Mutastic: a run would take about %s: %s, %s to try, %s reused."
                        .formatted(
                                ConsoleWords.time(run.get(RunEstimated.ESTIMATED_MS)),
                                ConsoleWords.count(run.get(RunEstimated.MUTANTS), "mutant"),
                                run.get(RunEstimated.TO_TRY),
                                run.get(RunEstimated.REUSED)));
        list("The classes that cost most", run.get(RunEstimated.CLASSES), lines);
        list(
                "The tests that cost most. What only they catch is missed without them",
                run.get(RunEstimated.TESTS),
                lines);
        if (run.get(RunEstimated.TO_TRY) > 0) {
            lines.add("");
            lines.add(
                    console.tool()
                            .say(
                                    "To mutate only changed lines, set {SET}mutastic.since=REF. To cap the time, set {SET}mutastic.budget=10m."));
        }
        return lines;
    }

    /** Names the class or test that costs most, if it takes a tenth of the time. */
    String whySlow(RunEstimated left) {
        long total = left.get(RunEstimated.ESTIMATED_MS);
        String cause =
                Stream.concat(
                                left.get(RunEstimated.CLASSES).stream(),
                                left.get(RunEstimated.TESTS).stream())
                        .max(Comparator.comparingLong(RunEstimated.Expense::ms))
                        .filter(most -> most.ms() * 10 >= total)
                        .map(
                                most ->
                                        console.tool()
                                                .say(
                                                        "about %s goes on %s, which %s. {SET}%s would cut that",
                                                        ConsoleWords.time(most.ms()),
                                                        most.name(),
                                                        most.why(),
                                                        most.setting()))
                        .orElseGet(
                                () ->
                                        console.tool()
                                                .say(
                                                        "%s are still to try, and no class or test stands out. {SET}mutastic.since=REF would take only changed lines",
                                                        ConsoleWords.count(
                                                                left.get(RunEstimated.TO_TRY),
                                                                "mutant")));
        return "this run is slow: "
                + cause
                + console.tool().say(", and {SET}mutastic.budget caps the time.");
    }

    private void list(String heading, List<RunEstimated.Expense> expenses, List<String> lines) {
        if (!expenses.isEmpty()) {
            lines.add("");
            lines.add(heading + ":");
        }
        for (RunEstimated.Expense each : expenses) {
            lines.add(
                    "%9s  %s, which %s"
                            .formatted(
                                    each.ms() < 500 ? "under 1s" : ConsoleWords.time(each.ms()),
                                    each.name(),
                                    each.why()));
            lines.add(console.tool().say("           {SET}%s", each.setting()));
        }
    }
}
