package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.replay.Outcomes;
import dev.mutastic.aggregator.replay.Replayed;
import dev.mutastic.aggregator.replay.Verification;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantExplained;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.model.Fence;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What {@code explain} and {@code verify} print for people, or for an agent.
 *
 * @param agent whether to write for an agent, with the project's text fenced
 */
public record ReplayView(Console console, Replayed run, boolean agent) {
    private static final int TESTS_LISTED = 10;

    public void explain(MutantExplained about) {
        MutantResult mutant = run.mutants().get(0);
        List<String> lines = new ArrayList<>(agent ? AgentText.preamble() : List.of());
        lines.add("");
        lines.addAll(card(mutant));
        if (!agent) {
            lines.addAll(advice(mutant));
        }
        lines.add("");
        lines.add(paint(Style.STRONG, "About this mutant"));
        lines.addAll(quoted(rows(mutant, about)));
        console.print(lines);
    }

    public void verify() {
        Verification verification = new Verification(run, console.tool());
        boolean passed = verification.failure().isEmpty();
        List<String> lines = new ArrayList<>(agent && !passed ? AgentText.preamble() : List.of());
        int caught = 0;
        for (MutantResult mutant : run.mutants()) {
            lines.add("");
            lines.addAll(card(mutant));
            Optional<Verification.Shortfall> shortfall = verification.shortfall(mutant);
            if (shortfall.isEmpty()) {
                caught++;
            } else if (agent) {
                lines.add("not verified, because:");
                lines.addAll(Fence.around(List.of(shortfall.get().reason())));
                lines.add("next: " + shortfall.get().next());
            }
        }
        lines.add("");
        lines.add(
                (passed ? paint(Style.GOOD, "VERIFIED") : paint(Style.BAD, "NOT VERIFIED"))
                        + " %s of %s caught, repeatably%s"
                                .formatted(
                                        caught,
                                        ConsoleWords.count(run.mutants().size(), "mutant"),
                                        unmutated()));
        console.print(lines);
    }

    private String unmutated() {
        int tests = run.finished().get(RunFinished.TESTS);
        List<String> failing = run.finished().get(RunFinished.FAILING);
        int leftOut =
                run.finished().get(RunFinished.FLAKY).size()
                        + (failing == null ? 0 : failing.size());
        if (leftOut > 0) {
            return "; "
                    + ConsoleWords.count(leftOut, "test")
                    + " left out for failing with no mutant in.";
        }
        return tests == 0
                ? "."
                : "; " + ConsoleWords.count(tests, "test") + " passed with no mutant in.";
    }

    private List<String> card(MutantResult mutant) {
        Location location = mutant.location();
        String place = console.placeOf(location, run.sources());
        boolean open = mutant.status().uncaught();
        if (open && agent) {
            List<String> lines =
                    new ArrayList<>(Fence.around(AgentView.source(run.sources(), location, 2)));
            lines.addAll(AgentText.entry(mutant).lines().toList());
            return lines;
        }
        if (mutant.status() == Status.SURVIVED) {
            return Card.of(console, run.sources(), mutant);
        }
        List<String> lines = new ArrayList<>();
        lines.add(
                (mutant.status().caught()
                                ? paint(Style.GOOD, "CAUGHT")
                                : paint(Style.NOTE, open ? "NOT COVERED" : "SKIPPED"))
                        + " "
                        + mutant.id());
        lines.addAll(
                quoted(
                        List.of(
                                place + " in " + location.methodInWords(),
                                mutant.mutation().description(),
                                Outcomes.inWords(mutant))));
        SourceDiff diff = mutant.get(MutantResult.DIFF);
        if (diff != null) {
            lines.addAll(quoted(diff.text(DiffRows.MOST_ALIKE)));
        }
        return lines;
    }

    private List<String> advice(MutantResult mutant) {
        Advice advice = new Advice(console, run.sources());
        List<String> lines = advice.why(List.of(mutant));
        lines.addAll(advice.inputs(List.of(mutant)));
        SuggestedTest test = mutant.get(MutantResult.SUGGESTED_TEST);
        String doneWhen = mutant.get(MutantResult.DONE_WHEN);
        String ignore = mutant.get(MutantResult.IGNORE);
        if (test != null) {
            lines.addAll(advice.test(mutant.id(), test));
        }
        if (doneWhen != null) {
            lines.add(advice.row("Prove a fix", doneWhen));
        }
        if (test == null && ignore != null) {
            lines.add(advice.row("If no test can", ignore));
        }
        return lines;
    }

    private List<String> rows(MutantResult mutant, MutantExplained about) {
        MutantExplained.Applied applied = about.get(MutantExplained.APPLIED);
        MutantExplained.MadeBy operator = about.get(MutantExplained.OPERATOR);
        MutantExplained.LastResult last = about.get(MutantExplained.LAST_RUN);
        List<String> bytecode = new ArrayList<>(List.of(applied.text()));
        bytecode.addAll(applied.meanings());
        Optional.ofNullable(applied.note()).ifPresent(bytecode::add);

        List<String> rows = new ArrayList<>();
        row(rows, "Source", List.of(mutant.mutation().description()));
        row(rows, "Bytecode", bytecode);
        row(rows, "Operator", List.of(operator.id(), operator.description()));
        row(rows, "Site", List.of(about.get(MutantExplained.SITE).description()));
        row(
                rows,
                "Id",
                List.of(
                        about.get(MutantExplained.ID_DESCRIPTION),
                        about.get(MutantExplained.ID_NOTE)));
        row(rows, "Covered by", covering(mutant));
        row(rows, "This replay", List.of(Outcomes.inWords(mutant)));
        row(
                rows,
                "Reasons",
                Objects.requireNonNullElse(mutant.get(MutantResult.REASONS), List.of()));
        row(
                rows,
                "Last run",
                List.of(last == null ? "no stored full run had it" : last.description()));
        return rows;
    }

    private List<String> covering(MutantResult mutant) {
        List<String> tests = mutant.coveredBy();
        if (tests.isEmpty()) {
            return List.of(
                    mutant.status() == Status.IGNORED
                            ? "not measured for a skipped mutant"
                            : "no test");
        }
        List<String> listed =
                new ArrayList<>(tests.subList(0, Math.min(TESTS_LISTED, tests.size())));
        if (tests.size() > TESTS_LISTED) {
            listed.add(
                    "and "
                            + (tests.size() - TESTS_LISTED)
                            + console.tool().say(" more, which {SET}mutastic.format=jsonl lists"));
        }
        return listed;
    }

    private static void row(List<String> rows, String label, List<String> texts) {
        for (int i = 0; i < texts.size(); i++) {
            rows.add("%-12s %s".formatted(i == 0 ? label : "", texts.get(i)));
        }
    }

    private List<String> quoted(List<String> lines) {
        return agent
                ? Fence.around(lines)
                : lines.stream().map(line -> "  " + SafeText.of(line)).toList();
    }

    private String paint(Style style, String words) {
        return agent ? words : console.paint(style, words);
    }
}
