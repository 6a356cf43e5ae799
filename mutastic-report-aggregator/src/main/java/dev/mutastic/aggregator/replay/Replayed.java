package dev.mutastic.aggregator.replay;

import dev.mutastic.aggregator.merge.MergedEnd;
import dev.mutastic.aggregator.merge.ReactorModule;
import dev.mutastic.aggregator.merge.Rebase;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.Event;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The run of a few mutants, in one module or several, kept in memory.
 *
 * @param results each mutant's first result, and any revision after it
 */
public record Replayed(
        RunStarted started, List<MutantResult> results, RunFinished finished, Sources sources) {
    /**
     * @param parts each module's whole stream; at least one
     * @param root what source files are to be relative to
     */
    public static Replayed of(String project, Path root, Map<ReactorModule, List<Event<?>>> parts) {
        List<RunStarted> starts = new ArrayList<>();
        List<MutantResult> results = new ArrayList<>();
        List<RunFinished> ends = new ArrayList<>();

        parts.forEach(
                (module, events) -> {
                    Rebase rebase = Rebase.of(module, root);
                    for (Event<?> event : events) {
                        if (event instanceof RunStarted started) {
                            starts.add(started);
                        } else if (event instanceof RunFinished end) {
                            ModuleTotals totals =
                                    ModuleTotals.of(
                                            module.id(),
                                            end.tally(),
                                            end.get(RunFinished.TESTS),
                                            end.get(RunFinished.DURATION_MS));
                            ends.add(
                                    end.with(
                                            RunFinished.MODULES,
                                            parts.size() == 1 ? null : List.of(totals)));
                        } else if (rebase.apply(event) instanceof MutantResult result) {
                            results.add(result);
                        }
                    }
                });
        RunFinished finished = ends.size() == 1 ? ends.get(0) : new MergedEnd(ends).asModules();
        return new Replayed(
                starts.get(0)
                        .with(RunStarted.PROJECT, project)
                        .with(RunStarted.MUTANTS, finished.tally().total()),
                results,
                finished.with(RunFinished.THRESHOLD, 0),
                ReactorModule.sourcesOf(parts.keySet(), root));
    }

    /** Each mutant's last result. */
    public List<MutantResult> mutants() {
        Map<MutantKey, MutantResult> last = new LinkedHashMap<>();
        results.forEach(result -> last.put(result.key(), result));
        return List.copyOf(last.values());
    }

    /** The whole stream, with this verdict in its last event. */
    public List<Event<?>> events(boolean passed) {
        List<Event<?>> events = new ArrayList<>(List.of(started));
        events.addAll(results);
        events.add(finished.with(RunFinished.PASSED, passed));
        return events;
    }
}
