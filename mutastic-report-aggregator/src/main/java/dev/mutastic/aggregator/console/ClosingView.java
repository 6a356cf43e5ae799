package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.Event;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The end of a reactor's run, whose modules have each shown their own events or findings.
 *
 * @param asJson whether to write the last event, not the table and the score
 */
public record ClosingView(Console console, boolean asJson) implements View {
    @Override
    public void accept(Event<?> event) {}

    @Override
    public void finished(RecordedRun run, List<String> notes) throws IOException {
        if (asJson) {
            new JsonLinesView(console).finished(run, notes);
            return;
        }
        Totals totals = new Totals(console);
        List<String> lines =
                new ArrayList<>(
                        run.finished().tally().total() == 0 && !run.finished().isCutShort()
                                ? totals.ofNothing(run, notes)
                                : totals.of(run, notes));
        lines.addAll(NextStep.lines(run, console.tool()));
        console.print(lines);
    }
}
