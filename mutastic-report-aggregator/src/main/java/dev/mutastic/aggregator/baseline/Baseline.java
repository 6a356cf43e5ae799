package dev.mutastic.aggregator.baseline;

import dev.mutastic.events.MutantKey;
import dev.mutastic.events.model.BuildTool;
import java.util.List;
import java.util.Map;

/**
 * What {@code .mutastic/baseline.yaml} holds.
 *
 * @param comments people's comments, which a rewrite keeps
 */
record Baseline(Map<MutantKey, AcceptedMiss> entries, Comments comments) {
    static Baseline empty(BuildTool tool) {
        return new Baseline(
                Map.of(),
                new Comments(
                        List.of(
                                "# Mutants that no test catches yet. With failOnNew, only the others fail the build.",
                                tool.say(
                                        "# The {GOAL} {BASELINE} updates this file. Each entry stands alone: in a merge, keep both sides.")),
                        Map.of(),
                        List.of()));
    }

    /** Those at the top of the file, those that go with an entry, and those at the end. */
    record Comments(List<String> top, Map<MutantKey, List<String>> above, List<String> end) {}
}
