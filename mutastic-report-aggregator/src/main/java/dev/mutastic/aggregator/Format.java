package dev.mutastic.aggregator;

import dev.mutastic.aggregator.console.AgentView;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.EstimateView;
import dev.mutastic.aggregator.console.GitHubView;
import dev.mutastic.aggregator.console.HumanView;
import dev.mutastic.aggregator.console.JsonLinesView;
import dev.mutastic.aggregator.console.QueueView;
import dev.mutastic.aggregator.console.ReviewView;
import dev.mutastic.aggregator.console.View;
import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.NextFinished;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.SetupException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What a run writes to standard output. */
public enum Format {
    /** Progress, cards and the score. */
    HUMAN,
    /** Compact tasks for a coding agent, with the project's text fenced. */
    AGENT,
    /** The events, as they happen. */
    JSONL,
    /** As for people, and after a run's verdict, annotations and a job summary. */
    GITHUB;

    /**
     * @throws SetupException for an unknown name, naming the nearest
     */
    public static Format parse(String name) {
        String wanted = name.strip().toLowerCase(Locale.ROOT);
        List<String> known = Arrays.stream(values()).map(EventJson::nameOf).toList();
        if (!known.contains(wanted)) {

            throw new SetupException(
                    "Unknown format \"%s\".%s\nSet mutastic.format to one of: %s."
                            .formatted(
                                    name, Nearest.hint(wanted, known), String.join(", ", known)));
        }
        return values()[known.indexOf(wanted)];
    }

    /** Prints items of the queue, and its totals. */
    public void show(List<Item> shown, NextFinished queue, Console console, Sources sources) {
        switch (this) {
            case HUMAN, GITHUB -> new QueueView(console, sources).forPeople(shown, queue);
            case AGENT -> new QueueView(console, sources).forAgents(shown, queue);
            case JSONL -> new QueueView(console, sources).asJson(shown, queue);
        }
    }

    /** Prints what a run would cost. */
    public void show(RunEstimated estimate, Console console) {
        switch (this) {
            case HUMAN, GITHUB -> console.say(new EstimateView(console).lines(estimate));
            case AGENT -> console.quote(new EstimateView(console).lines(estimate));
            case JSONL -> new JsonLinesView(console).accept(estimate);
        }
    }

    /** What shows a review. */
    public ReviewView review(Console console) {
        return switch (this) {
            case HUMAN, GITHUB -> ReviewView.forPeople(console);
            case AGENT -> ReviewView.forAgents(console);
            case JSONL -> ReviewView.asJson(console);
        };
    }

    /** What shows a whole run. */
    View view(Console console, Sources sources) {
        return switch (this) {
            case HUMAN -> new HumanView(console, sources);
            case AGENT -> new AgentView(console, sources);
            case JSONL -> new JsonLinesView(console);
            case GITHUB -> new GitHubView(new HumanView(console, sources), console);
        };
    }
}
