package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.NextFinished;
import dev.mutastic.events.Rank;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.model.Fence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The answer of the goal {@code next}, in each format. */
public record QueueView(Console console, Sources sources) {
    private static final int SOURCE_AROUND = 2;

    public void forPeople(List<Item> shown, NextFinished queue) {
        List<String> lines = new ArrayList<>();
        for (Item item : shown) {
            lines.add("");
            lines.add(console.paint(Style.STRONG, "NEXT " + standing(item, queue)));
            lines.addAll(card(item));
        }
        lines.add("");
        lines.addAll(closing(queue));
        console.print(lines);
    }

    public void forAgents(List<Item> shown, NextFinished queue) {
        List<String> lines = new ArrayList<>(AgentText.preamble());
        for (Item item : shown) {
            List<String> context = AgentView.source(sources, item.location(), SOURCE_AROUND);
            item.mutants().stream()
                    .skip(1)
                    .forEach(
                            other ->
                                    context.add(
                                            "also missed on line %s%s: %s %s"
                                                    .formatted(
                                                            other.location().line(),
                                                            other.location()
                                                                            .file()
                                                                            .equals(
                                                                                    item.location()
                                                                                            .file())
                                                                    ? ""
                                                                    : " of "
                                                                            + other.location()
                                                                                    .file(),
                                                            other.id(),
                                                            other.mutation().description())));
            lines.add("");
            lines.add("ITEM " + standing(item, queue));
            lines.addAll(Fence.around(context));
            if (item.link() != null) {
                lines.add("one gap: " + item.link().inWords() + ". Write one test for them all.");
            }
            lines.addAll(AgentText.entry(item.event(console.tool())).lines().toList());
        }
        lines.add("");
        lines.addAll(closing(queue));
        console.print(lines);
    }

    public void asJson(List<Item> shown, NextFinished queue) {
        JsonLinesView json = new JsonLinesView(console);
        shown.forEach(item -> json.accept(item.event(console.tool())));
        json.accept(queue);
    }

    private List<String> card(Item item) {

        MutantResult event = item.event(console.tool());
        Advice advice = new Advice(console, sources);
        ItemLines shown = ItemLines.of(item);
        List<String> lines = new ArrayList<>(Card.of(console, sources, shown, item.link()));
        lines.addAll(advice.why(shown.shownMutants()));
        lines.addAll(advice.inputs(item.mutants()));
        SuggestedTest test = event.get(MutantResult.SUGGESTED_TEST);
        if (test == null) {
            lines.add(
                    advice.row(
                            "Write a test",
                            "none was found for you; it must fail with " + event.id() + " in"));
        } else {
            lines.addAll(advice.test(event.id(), test));
        }
        lines.add(advice.row("Prove it", String.valueOf(event.get(MutantResult.DONE_WHEN))));
        if (test == null) {
            lines.add(advice.row("Replay", String.valueOf(event.get(MutantResult.REPRODUCE))));
            lines.add(advice.row("If no test can", String.valueOf(event.get(MutantResult.IGNORE))));
        }
        return lines;
    }

    private static String standing(Item item, NextFinished queue) {
        return item.rank().position()
                + " of "
                + queue.get(NextFinished.QUEUED)
                + ": "
                + item.rank().factors().stream()
                        .map(Rank.Factor::why)
                        .collect(Collectors.joining("; "));
    }

    private List<String> closing(NextFinished queue) {
        int queued = queue.get(NextFinished.QUEUED);
        int legacy = queue.get(NextFinished.LEGACY);
        int waiting = queue.get(NextFinished.WAITING);
        int uncovered = queue.get(NextFinished.NO_COVERAGE);
        List<String> lines = new ArrayList<>();
        if (queued == 0) {
            lines.add("The queue is empty" + (waiting == 0 ? ": no missed mutant is left." : "."));
        } else {
            lines.add(
                    "The queue has %s with %s%s.%s"
                            .formatted(
                                    ConsoleWords.count(queued, "item"),
                                    ConsoleWords.count(
                                            queue.get(NextFinished.MUTANTS), "missed mutant"),
                                    legacy == 0
                                            ? ""
                                            : "; the baseline has " + legacy + " of those items",
                                    queued > queue.get(NextFinished.SHOWN)
                                            ? console.tool()
                                                    .say(" To see more, raise {SET}mutastic.top.")
                                            : ""));
        }
        if (waiting > 0) {
            lines.add(
                    "Waiting for a person to accept a proposal in .mutastic/ignores.yaml: %s."
                            .formatted(ConsoleWords.count(waiting, "missed mutant")));
        }
        if (uncovered > 0) {
            lines.add(
                    console.tool()
                            .say(
                                    "Not queued: %s that no test reaches. For first tests, run the {GOAL} {RUN} with {SET}mutastic.suggest.",
                                    ConsoleWords.count(uncovered, "mutant")));
        }
        return lines;
    }
}
