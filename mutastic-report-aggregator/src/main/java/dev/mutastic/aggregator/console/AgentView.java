package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.queue.FirstItems;
import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.Event;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Fence;
import dev.mutastic.events.model.SafeText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** For a coding agent: nothing while the run lasts, then the rules, each miss, and the totals. */
public final class AgentView implements View {
    private static final int ITEMS = 10;
    private static final int SOURCE_WIDTH = 200;

    private final Console console;
    private final Sources sources;
    private final MutantNotes notes;

    public AgentView(Console console, Sources sources) {
        this.console = console.plain();
        this.sources = sources;
        this.notes = new MutantNotes(this.console, sources);
    }

    @Override
    public synchronized void accept(Event<?> event) {
        if (event instanceof MutantResult mutant) {
            notes.add(mutant);
        }
    }

    @Override
    public void finished(RecordedRun run, List<String> gateNotes) throws IOException {
        List<String> lines = new ArrayList<>(AgentText.preamble());
        FirstItems missed = FirstItems.about(run, ITEMS);
        missed.items().forEach(item -> lines.addAll(entries(item)));
        lines.add("");
        if (missed.more() > 0) {
            lines.add(
                    "not shown: "
                            + ConsoleWords.count(missed.more(), "more gap")
                            + " in the tests");
        }
        lines.add("summary:");
        lines.addAll(Fence.around(summary(run, gateNotes)));
        NextStep.after(run, console.tool())
                .ifPresent(commands -> lines.add("next: " + SafeText.of(commands.nextForAgent())));
        console.print(lines);
    }

    /**
     * A mutant's line and so many on each side, numbered, under the file's name. Not yet fenced.
     */
    static List<String> source(Sources sources, Location location, int around) {
        List<String> text = sources.textOf(location.file()).lines().toList();
        List<String> lines = new ArrayList<>(List.of("source: " + location.file()));
        int last = Math.min(text.size(), location.line() + around);
        for (int number = Math.max(1, location.line() - around); number <= last; number++) {
            String line = text.get(number - 1).strip();
            lines.add(
                    number
                            + " | "
                            + (line.length() > SOURCE_WIDTH
                                    ? line.substring(0, SOURCE_WIDTH) + "..."
                                    : line));
        }
        return lines;
    }

    private List<String> entries(Item item) {
        ItemLines shown = ItemLines.of(item);
        List<String> lines = new ArrayList<>(List.of(""));
        if (item.link() != null) {
            lines.add(
                    "ONE GAP, %s: %s. Write one test for them all."
                            .formatted(
                                    String.join(
                                            " ",
                                            item.mutants().stream().map(MutantResult::id).toList()),
                                    item.link().inWords()));
        }
        for (List<MutantResult> line : shown.shown()) {
            lines.addAll(Fence.around(source(sources, line.get(0).location(), 0)));
            line.forEach(mutant -> lines.addAll(AgentText.entry(mutant).lines().toList()));
        }
        return lines;
    }

    private List<String> summary(RecordedRun run, List<String> gateNotes) throws IOException {
        Totals totals = new Totals(console);
        if (run.finished().tally().total() == 0 && !run.finished().isCutShort()) {
            List<String> lines = new ArrayList<>(notes.staleIgnores(run.finished()).lines(console));
            lines.addAll(totals.ofNothing(run, gateNotes));
            return lines;
        }
        List<String> lines =
                new ArrayList<>(new ConsoleFindings(console, sources, false).besidesMisses(run));
        lines.addAll(RunNotes.of(run, notes, console, sources));
        lines.addAll(totals.of(run, gateNotes));
        lines.removeIf(String::isEmpty);
        return lines;
    }
}
