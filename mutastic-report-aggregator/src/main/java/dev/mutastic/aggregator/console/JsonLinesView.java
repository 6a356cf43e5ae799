package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import java.util.List;

/** The events themselves, a line each. */
public record JsonLinesView(Console console) implements View {
    @Override
    public void accept(Event<?> event) {
        console.write(EventJson.toLine(event));
    }

    @Override
    public void finished(RecordedRun run, List<String> notes) {
        accept(run.finished());
    }
}
