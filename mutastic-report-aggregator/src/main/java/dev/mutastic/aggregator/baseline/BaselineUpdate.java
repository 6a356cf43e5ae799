package dev.mutastic.aggregator.baseline;

import dev.mutastic.events.EventSink;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.SetupException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The work of the goal {@code baseline}. */
public final class BaselineUpdate {
    private static final int MODULES_NAMED = 3;

    private BaselineUpdate() {}

    /**
     * Adds the new misses to the baseline, and drops the entries that can go.
     *
     * @param results gives a sink the events of one whole run after another
     * @return lines that tell people what changed
     * @throws SetupException if the file is broken or cannot be written
     */
    public static List<String> apply(
            BaselineFile file, BuildTool tool, Consumer<EventSink> results) {
        BaselineComparison comparison = new BaselineComparison(file.read(), tool);
        List<String> lines = new ArrayList<>();
        results.accept(
                event -> {
                    comparison.accept(event);
                    if (event instanceof RunFinished run) {
                        run.partialNote()
                                .ifPresent(
                                        note ->
                                                lines.add(
                                                        note
                                                                + " Run this again until none is left."));
                    }
                });
        Baseline updated = comparison.updated();
        String size = entries(updated.entries().size());
        lines.add(
                file.write(updated)
                        ? "Wrote %s: %s, %s added, %s removed. Commit it, and gate with failOnNew."
                                .formatted(
                                        BaselineFile.NAME,
                                        size,
                                        comparison.newMisses().size(),
                                        comparison.canGo().size())
                        : "%s is up to date: %s.".formatted(BaselineFile.NAME, size));
        SortedMap<String, Integer> kept = comparison.notLookedAt();
        if (!kept.isEmpty()) {
            lines.add(
                    "Kept %s that this run did not look at, in %s%s."
                            .formatted(
                                    entries(kept.values().stream().mapToInt(count -> count).sum()),
                                    kept.keySet().stream()
                                            .limit(MODULES_NAMED)
                                            .map(SafeText::of)
                                            .collect(Collectors.joining(", ")),
                                    kept.size() > MODULES_NAMED ? " and other modules" : ""));
        }
        return lines;
    }

    static String entries(int count) {
        return count + (count == 1 ? " entry" : " entries");
    }
}
