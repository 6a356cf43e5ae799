package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.Sources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What people and agents alike are told between a run's findings and its totals. */
final class RunNotes {
    private RunNotes() {}

    static List<String> of(RecordedRun run, MutantNotes notes, Console console, Sources sources)
            throws IOException {
        List<String> lines = new ArrayList<>();
        notes.of(run.finished()).forEach(section -> lines.addAll(section.lines(console)));
        TestNotes.of(run.finished()).forEach(section -> lines.addAll(section.lines(console)));
        lines.addAll(DifferentialNotes.of(run, console, sources));
        lines.addAll(GhostNotes.of(run.finished()).lines(console));
        lines.addAll(OracleNotes.of(run.finished(), console));
        return lines;
    }
}
