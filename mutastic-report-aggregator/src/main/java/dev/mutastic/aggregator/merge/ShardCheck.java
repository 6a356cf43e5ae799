package dev.mutastic.aggregator.merge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks from their first events that shards are all of one run, and all of it. */
record ShardCheck(MergeProblems problems) {
    private static final int MISSING_NAMED = 100;

    /**
     * @param found in the order of their numbers
     */
    List<ShardStreams> wholeRun(List<ShardStreams> found) {
        if (found.isEmpty()) {
            problems.add(
                    "Every shard is missing: no file there named *.jsonl is a shard's stream.");
            problems.throwIfAny();
        }
        List<List<ShardStreams>> runs = new ArrayList<>();
        found.forEach(shard -> runOf(shard, runs).add(shard));
        // Which is the odd one out goes by the majority.
        List<ShardStreams> usual = Collections.max(runs, Comparator.comparingInt(List::size));
        ShardStreams model = usual.get(0);
        Set<Integer> seen = new HashSet<>();
        Map<Integer, ShardStreams> byNumber = new HashMap<>();
        for (ShardStreams shard : found) {
            List<String> differences = shard.differencesFrom(model);
            if (shard.of() == model.of()) {
                seen.add(shard.number());
            }
            if (!differences.isEmpty()) {
                problems.add(
                        "%s is foreign: against shard %s/%s, it ran with %s."
                                .formatted(
                                        shard.name(),
                                        model.number(),
                                        model.of(),
                                        String.join(", and ", differences)));
                continue;
            }
            ShardStreams first = byNumber.putIfAbsent(shard.number(), shard);
            if (first != null) {
                problems.add(shard.name() + " is repeated: there is also " + first.name() + ".");
            }
        }
        IntStream.rangeClosed(1, model.of())
                .filter(number -> !seen.contains(number))
                .limit(MISSING_NAMED)
                .forEachOrdered(
                        number ->
                                problems.add(
                                        "Shard %s/%s is missing.".formatted(number, model.of())));
        problems.throwIfAny();
        return usual;
    }

    private static List<ShardStreams> runOf(ShardStreams shard, List<List<ShardStreams>> runs) {
        for (List<ShardStreams> run : runs) {
            if (shard.differencesFrom(run.get(0)).isEmpty()) {
                return run;
            }
        }
        List<ShardStreams> run = new ArrayList<>();
        runs.add(run);
        return run;
    }
}
